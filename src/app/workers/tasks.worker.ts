import { expose } from 'comlink';
import { EXPORT_TASKS } from './export-tasks.ts';
import { lazy } from './lazy.ts';

const tasks = {
  ...EXPORT_TASKS,
  open: lazy(async () => (await import('../../open.ts')).open),
  applyPlan: lazy(async () => (await import('../../formats/import/plan.ts')).applyPlan),
  smallest: lazy(async () => (await import('../../formats/smallest/smallest.ts')).smallest),
  sizeReport: lazy(async () => (await import('../../formats/smallest/size-report.ts')).sizeReport),
};

export type Tasks = typeof tasks;

expose(tasks);
