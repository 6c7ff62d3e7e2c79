import type { Input } from '../../open.ts';

/** Each task fetches its own code, so that the worker starts quickly. */
export const IMPORT_TASKS = {
  open: async (inputs: readonly Input[]) => (await import('../../open.ts')).open(inputs),
};
