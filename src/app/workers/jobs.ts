import { type Remote, wrap } from 'comlink';
import { notLoaded } from '../ui/on-demand.ts';
import type { Jobs } from './jobs.worker.ts';

let running: { jobs: Remote<Jobs>; failed: Promise<never> } | undefined;

function start() {
  const worker = new Worker(new URL('./jobs.worker.ts', import.meta.url), { type: 'module' });
  const failed = new Promise<never>((_, reject) => {
    worker.addEventListener('error', () => {
      running = undefined;
      reject(notLoaded());
    });
  });
  return { jobs: wrap<Jobs>(worker), failed };
}

/** Runs work that could hold up drawing on another thread, which starts when it is first needed. */
export function inWorker<T>(job: (jobs: Remote<Jobs>) => Promise<T>): Promise<T> {
  running ??= start();
  return Promise.race([job(running.jobs), running.failed]);
}
