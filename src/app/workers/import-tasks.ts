import type { Plan } from '../../formats/import/plan.ts';
import type { Picture } from '../../formats/picture.ts';
import type { Progress } from '../../model/progress.ts';
import type { Input } from '../../open.ts';

/** Each task fetches its own code, so that the worker starts quickly. */
export const IMPORT_TASKS = {
  open: async (inputs: readonly Input[], ask: boolean, progress: Progress) =>
    (await import('../../open.ts')).open(inputs, ask, progress),
  applyPlan: async (pictures: readonly Picture[], plan: Plan, progress: Progress) =>
    (await import('../../formats/import/plan.ts')).applyPlan(pictures, plan, progress),
};
