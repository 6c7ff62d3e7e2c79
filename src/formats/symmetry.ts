import type { Grid } from '../engine/grid.ts';
import type { Mirror } from '../engine/mirror.ts';
import { frameGrid } from '../model/sprite.ts';
import type { Sprite } from '../model/types.ts';

function isSymmetric({ width, pixels }: Grid): boolean {
  for (let start = 0; start < pixels.length; start += width) {
    for (let left = start, right = start + width - 1; left < right; left++, right--) {
      if (pixels[left] !== pixels[right]) return false;
    }
  }
  return true;
}

/** The mirror that rebuilds every frame from its left half, if there is one. */
export function symmetryOf(sprite: Sprite): Mirror | undefined {
  if (!sprite.frames.every((_, frame) => isSymmetric(frameGrid(sprite, frame)))) return undefined;
  return sprite.width % 2 ? 'column' : 'edge';
}
