import { expose } from 'comlink';
import { EXPORT_TASKS } from './export-tasks.ts';
import { IMPORT_TASKS } from './import-tasks.ts';

const tasks = { ...IMPORT_TASKS, ...EXPORT_TASKS };

export type Tasks = typeof tasks;

expose(tasks);
