import { expose } from 'comlink';
import type { Bitmap } from '../../engine/bitmap.ts';
import { exportCode } from '../../formats/code.ts';
import { writeProjectFile } from '../../formats/project-file.ts';
import { open } from '../../open.ts';

const jobs = {
  open,
  exportCode,
  writeProjectFile,
  encodePng: async (bitmap: Bitmap) => (await import('../../formats/png.ts')).encodePng(bitmap),
};

export type Jobs = typeof jobs;

expose(jobs);
