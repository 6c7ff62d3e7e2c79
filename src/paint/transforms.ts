import type { Grid, Point, Rect, Size } from '../engine/grid.ts';
import { checkExtent } from '../model/limits.ts';
import { mapCels } from '../model/sprite.ts';
import type { Sprite } from '../model/types.ts';
import { boundsOf, intersect } from './rect.ts';

export type Axis = 'x' | 'y';

/** `x` swaps left and right, `y` top and bottom. */
function flipGrid({ width, height, pixels }: Grid, axis: Axis): Uint8Array {
  const flipped = new Uint8Array(pixels.length);
  for (let y = 0; y < height; y++) {
    const row = pixels.slice(y * width, (y + 1) * width);
    if (axis === 'x') flipped.set(row.reverse(), y * width);
    else flipped.set(row, (height - 1 - y) * width);
  }
  return flipped;
}

/** Flips the given frames, or all of them. A cel that they share with other frames flips there too. */
export function flip(sprite: Sprite, axis: Axis, frames = sprite.frames): Sprite {
  const cels = new Set(frames.flatMap((frame) => frame.cels));
  return mapCels(sprite, (cel, id) => (cels.has(id) ? flipGrid(cel, axis) : cel.pixels));
}

/** The pixels inside a rectangle, which is transparent where it reaches outside the grid. */
function cropGrid(grid: Grid, rect: Rect): Uint8Array {
  const pixels = new Uint8Array(rect.width * rect.height);
  const kept = intersect(rect, boundsOf(grid));
  for (let row = 0; kept && row < kept.height; row++) {
    const from = (kept.y + row) * grid.width + kept.x;
    const to = (kept.y + row - rect.y) * rect.width + kept.x - rect.x;
    pixels.set(grid.pixels.subarray(from, from + kept.width), to);
  }
  return pixels;
}

/** Adds or cuts cells away from `anchor`, whose parts run from 0 (left, top) to 1 (right, bottom). */
export function resize(sprite: Sprite, { width, height }: Size, anchor: Point): Sprite {
  checkExtent({
    width,
    height,
    frames: sprite.frames.length,
    cels: Object.keys(sprite.cels).length,
  });
  const x = Math.trunc((sprite.width - width) * anchor.x);
  const y = Math.trunc((sprite.height - height) * anchor.y);
  return { ...mapCels(sprite, (cel) => cropGrid(cel, { x, y, width, height })), width, height };
}
