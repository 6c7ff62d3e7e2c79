import { expose } from 'comlink';
import { EXPORT_TASKS } from './export-tasks.ts';
import { IMPORT_TASKS } from './import-tasks.ts';
import { SIZE_TASKS } from './size-tasks.ts';
import type { writeStagePage as write } from '../../formats/stage-page.ts';

const writeStagePage = async (...call: Parameters<typeof write>) =>
  (await import('../../formats/stage-page.ts')).writeStagePage(...call);

const tasks = { ...IMPORT_TASKS, ...EXPORT_TASKS, ...SIZE_TASKS, writeStagePage };

export type Tasks = typeof tasks;

expose(tasks);
