import type { Sprite } from './types.ts';

const celCounts = new WeakMap<Uint8Array, Uint32Array>();

function countsIn(cel: Uint8Array): Uint32Array {
  let counts = celCounts.get(cel);
  if (!counts) {
    counts = new Uint32Array(256);
    for (let at = 0; at < cel.length; at++) counts[cel[at]!]!++;
    celCounts.set(cel, counts);
  }
  return counts;
}

/** How many pixels have each index, in all cels, hidden or not. A shared cel counts once. */
export function pixelCounts(sprites: readonly Sprite[]): Uint32Array {
  const total = new Uint32Array(256);
  for (const cel of sprites.flatMap((sprite) => Object.values(sprite.cels))) {
    countsIn(cel).forEach((count, index) => (total[index]! += count));
  }
  return total;
}
