import type { Bitmap } from '../../engine/bitmap.ts';
import type { Rect, Size } from '../../engine/grid.ts';
import { checkExtent } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { flatPicture, frameRgba, gcd, type Picture, type Rgba } from '../picture.ts';

/** A sheet's cell size, the border around all its cells, and the gap between them. */
export interface Slicing extends Size {
  readonly margin: number;
  readonly spacing: number;
}

export function crop(sheet: Bitmap, { x, y, width, height }: Rect): Rgba {
  const rgba = new Uint32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * sheet.width + x;
    rgba.set(sheet.rgba.subarray(start, start + width), row * width);
  }
  return rgba;
}

export function cellCounts(sheet: Size, { width, height, margin, spacing }: Slicing) {
  const fitting = (length: number, cell: number) =>
    Math.max(0, Math.floor((length - margin + spacing) / (cell + spacing)));
  return { columns: fitting(sheet.width, width), rows: fitting(sheet.height, height) };
}

/** A frame for each whole cell, row by row, without the empty ones at the end. */
export function slice(picture: Picture, slicing: Slicing): Picture {
  const { width, height, margin, spacing } = slicing;
  const { columns, rows } = cellCounts(picture, slicing);
  if (columns * rows === 0) {
    throw new Refusal(`No ${width}×${height} cell fits in ${picture.width}×${picture.height}.`);
  }
  const sheet = { ...picture, rgba: frameRgba(picture, 0) };
  const cell = (at: number) =>
    crop(sheet, {
      x: margin + (at % columns) * (width + spacing),
      y: margin + Math.floor(at / columns) * (height + spacing),
      width,
      height,
    });
  let length = columns * rows;
  while (length > 1 && !cell(length - 1).some(Boolean)) length--;
  checkExtent({ width, height, frames: length });
  const cels = Array.from({ length }, (_, at) => cell(at));
  return { ...flatPicture(picture.name, slicing, cels), palette: picture.palette };
}

/** Square cells: those of a strip, or else a usual size that divides the sheet. */
export function guessSlicing({ width, height }: Size): Slicing {
  const [common, shortest] = [gcd(width, height), Math.min(width, height)];
  const isStrip = width !== height && common === shortest && shortest <= 128;
  const usual = [16, 32, 64, 128, 8, 24].find(
    (side) => common % side === 0 && side < shortest && (width * height) / side ** 2 <= 1024,
  );
  const side = isStrip ? shortest : (usual ?? Math.min(common > 3 ? common : shortest, 1024));
  return { width: side, height: side, margin: 0, spacing: 0 };
}
