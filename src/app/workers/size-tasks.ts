import type { sizeReport } from '../../formats/smallest/size-report.ts';
import type { smallest } from '../../formats/smallest/smallest.ts';

export const SIZE_TASKS = {
  smallest: async (...call: Parameters<typeof smallest>) =>
    (await import('../../formats/smallest/smallest.ts')).smallest(...call),
  sizeReport: async (...call: Parameters<typeof sizeReport>) =>
    (await import('../../formats/smallest/size-report.ts')).sizeReport(...call),
};
