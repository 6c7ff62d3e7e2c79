import { Refusal } from '../../model/refusal.ts';
import type { Project } from '../../model/types.ts';
import { useDocument } from '../state/document.ts';
import { report } from '../state/notices.ts';
import { isRead, linkedProject, readChangedFiles } from './reading.ts';
import { useLinked } from './store.ts';

interface Job {
  readonly run: () => Promise<void>;
  /** What the job is expected to do. It is shown until the files have been read again. */
  readonly foresee?: (project: Project) => Project;
  /** It changes text by its own lights, and need not wait for a reading. */
  readonly blind?: boolean;
}

const jobs: Job[] = [];
let running = false;

function show(): void {
  const linked = jobs.reduce((project, { foresee }) => {
    try {
      return foresee?.(project) ?? project;
    } catch (error) {
      // The job meets the same refusal in its turn, and reports it.
      if (error instanceof Refusal) return project;
      throw error;
    }
  }, linkedProject());
  useDocument.setState({ linked });
  useLinked.setState({ waiting: jobs.length });
}

async function drain(): Promise<void> {
  if (running) return;
  running = true;
  useLinked.setState({ reading: true });
  try {
    while (jobs.length > 0 || !isRead()) {
      const [job] = jobs;
      if (job && (job.blind || isRead())) {
        await job.run();
        if (job.foresee) await readChangedFiles();
        jobs.shift();
        if (job.blind && !isRead()) continue;
      } else {
        await readChangedFiles();
      }
      show();
    }
  } catch (error) {
    report(error);
    jobs.length = 0;
    show();
  }
  running = false;
  useLinked.setState({ reading: false, waiting: 0 });
}

/**
 * Work on linked files runs one job at a time, each on a fresh reading of what the last one left.
 * Reading happens in the worker, so drawing never waits for it.
 */
export function inTurn<T>(run: () => T | Promise<T>, how: Omit<Job, 'run'> = {}): Promise<T> {
  return new Promise((resolve, reject) => {
    jobs.push({ ...how, run: () => Promise.resolve().then(run).then(resolve, reject) });
    if (how.foresee) show();
    else useLinked.setState({ waiting: jobs.length });
    void drain();
  });
}

/** Resolves when all work so far is in the files' text, and has been read. */
export const settled = (): Promise<void> => inTurn(() => undefined);
