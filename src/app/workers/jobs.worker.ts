import { expose, proxy } from 'comlink';
import type { Bitmap } from '../../engine/bitmap.ts';
import { exportCode } from '../../formats/code.ts';
import { writeProjectFile } from '../../formats/project-file.ts';
import { open } from '../../open.ts';
import { readPalette } from '../../source/pasted-palette.ts';
import { readTypedSprite } from '../../source/typed-sprite.ts';
import { Library } from '../linked/library.ts';

const jobs = {
  open,
  readPalette,
  readTypedSprite,
  library: proxy(new Library()),
  exportCode,
  writeProjectFile,
  encodePng: async (bitmap: Bitmap) => (await import('../../formats/png.ts')).encodePng(bitmap),
};

export type Jobs = typeof jobs;

expose(jobs);
