import type { Bitmap } from '../../engine/bitmap.ts';
import type { Rect, Size } from '../../engine/grid.ts';
import { checkExtent, LIMITS } from '../../model/limits.ts';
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

const USUAL_SIDES = [8, 12, 16, 24, 32, 48, 64, 128];

/** Whether lines every `side` pixels would pass between the drawings, and through none. */
function cutsCleanly({ width, height, rgba }: Bitmap, side: number): boolean {
  for (let y = 0; y < height; y++) {
    const isTop = y > 0 && y % side === 0;
    for (let x = 0; x < width; x += isTop ? 1 : side) {
      const at = y * width + x;
      if (!rgba[at]) continue;
      if ((isTop && rgba[at - width]) || (x > 0 && x % side === 0 && rgba[at - 1])) return false;
    }
  }
  return true;
}

/**
 * Square cells for a sheet that will be `shrink` times smaller: the smallest that cut through no
 * drawing, or else those of a strip, or else a usual size.
 */
export function guessSlicing(picture: Picture, shrink: number): Slicing {
  const [width, height] = [picture.width / shrink, picture.height / shrink];
  const sheet = { ...picture, rgba: frameRgba(picture, 0) };
  const [common, shortest] = [gcd(width, height), Math.min(width, height)];
  const sides = USUAL_SIDES.filter(
    (side) =>
      common % side === 0 && side < shortest && (width * height) / side ** 2 <= LIMITS.frames,
  );
  const isStrip = width !== height && common === shortest && shortest <= 128;
  const side =
    sides.find((one) => cutsCleanly(sheet, one * shrink)) ??
    (isStrip ? shortest : sides.find((one) => one % 16 === 0)) ??
    Math.min(shortest, LIMITS.side);
  return { width: side, height: side, margin: 0, spacing: 0 };
}
