import potpack from 'potpack';
import type { Rect, Size } from '../../engine/grid.ts';
import type { Progress } from '../../model/progress.ts';
import type { Art } from '../../model/types.ts';
import { type Exported, fileName } from './exported.ts';
import { writePng } from './indexed-png.ts';
import { type Placed, writeSheetJson } from './sheet-json.ts';
import {
  checkPictureSize,
  colourOrder,
  renderFrame,
  type Shot,
  shotOf,
  type ShotOptions,
} from './shot.ts';

/** A longer strip is folded, to stay within the textures that every device takes. */
const LONGEST_STRIP = 2048;

function blockOf(shot: Shot) {
  const { width, height } = shot;
  const count = shot.sprite.frames.length;
  const squarest = Math.min(count, Math.ceil(Math.sqrt((count * height) / width)));
  const columns = count * width <= LONGEST_STRIP ? count : squarest;
  return { shot, columns, x: 0, y: 0, w: columns * width, h: Math.ceil(count / columns) * height };
}

/** Each sprite's frames stay together, in rows, so that one sprite's sheet is a plain grid. */
function layOut(shots: readonly Shot[]): { size: Size; placed: Placed[] } {
  const blocks = shots.map(blockOf);
  // potpack sorts the list that it is given.
  const { w, h } = potpack([...blocks]);
  const placed = blocks.map(({ shot, columns, x, y }) => {
    const { width, height } = shot;
    const rects = shot.sprite.frames.map((_, frame): Rect => {
      const [column, row] = [frame % columns, Math.floor(frame / columns)];
      return { x: x + column * width, y: y + row * height, width, height };
    });
    return { shot, rects };
  });
  return { size: { width: w, height: h }, placed };
}

interface SheetOptions extends ShotOptions {
  readonly name: string;
  /** The picture's file, if it will not be called after `name`. */
  readonly image?: string;
}

/** Every frame of the sprites in one PNG, and the JSON that says where each is. */
export function exportSheet(
  arts: readonly Art[],
  options: SheetOptions,
  progress?: Progress,
): Exported {
  const { name, image = fileName(name, '.png'), scale = 1 } = options;
  const shots = arts.map((art) => shotOf(art, options));
  const { size, placed } = layOut(shots);
  checkPictureSize(size);
  const [width, height] = [size.width / scale, size.height / scale];
  const rgba = new Uint32Array(width * height);
  placed.forEach(({ shot, rects }, at) => {
    rects.forEach(({ x, y }, frame) => {
      const bitmap = renderFrame(shot, frame);
      for (let row = 0; row < bitmap.height; row++) {
        const pixels = bitmap.rgba.subarray(row * bitmap.width, (row + 1) * bitmap.width);
        rgba.set(pixels, (y / scale + row) * width + x / scale);
      }
      // Compressing is the other half.
      progress?.((at + frame / rects.length) / placed.length / 2);
    });
  });
  const files = [
    { name, ...writePng({ width, height, rgba }, shots.flatMap(colourOrder), scale) },
    { name, extension: '.json', content: writeSheetJson(placed, size, image) },
  ];
  return { files, notes: [] };
}
