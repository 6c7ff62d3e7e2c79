import type { Remote } from 'comlink';
import { connect, type Connection } from './connection.ts';
import type { Jobs } from './jobs.worker.ts';

let running: Connection<Jobs> | undefined;

/** Runs a job in the worker that reads source, which starts when it is first needed and then stays. */
export function inWorker<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
  if (!running || running.ended.aborted) {
    running = connect(new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' }));
  }
  return running.call(job);
}
