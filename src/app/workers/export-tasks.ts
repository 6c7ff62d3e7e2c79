import type { Bitmap } from '../../engine/bitmap.ts';
import { exportCode } from '../../formats/code.ts';
import { writeProjectFile } from '../../formats/project-file.ts';

export const EXPORT_TASKS = {
  exportCode,
  writeProjectFile,
  encodePng: async (bitmap: Bitmap) => (await import('../../formats/png.ts')).encodePng(bitmap),
};
