import { appearancesOf } from './appearance.ts';
import { coordinates, distance } from './nearness.ts';
import { remapPixels } from './palette.ts';
import type { Art, Sprite } from './types.ts';
import { pixelCounts } from './usage.ts';

/**
 * Repaints a sprite with at most `most` of its colours, merging the nearest pair first; the commoner
 * of the two stays. Nearness counts every variant. The palette is left alone, as others may use it.
 */
export function mergeNearest(art: Art, most: number): Sprite {
  const { sprite, palette } = art;
  const counts = pixelCounts([sprite]);
  const looks = appearancesOf(art).map(({ colours }) => colours);
  const used = palette.entries
    .map((_, at) => ({
      index: at + 1,
      place: looks.flatMap((colours) => coordinates(colours[at]!)),
    }))
    .filter(({ index }) => counts[index] && looks.some((colours) => colours[index - 1]));
  const pairs = used
    .flatMap((a, at) =>
      used.slice(at + 1).map((b) => ({
        ends: [a.index, b.index] as const,
        distance: distance(a.place, b.place),
      })),
    )
    .sort((a, b) => a.distance - b.distance);

  let indices = [0, ...palette.entries.map((_, at) => at + 1)];
  let left = used.length;
  for (const { ends } of pairs) {
    if (left <= most) break;
    if (ends.some((index) => indices[index] !== index)) continue;
    const [kept, lost] = counts[ends[0]]! >= counts[ends[1]]! ? ends : [ends[1], ends[0]];
    counts[kept]! += counts[lost]!;
    indices = indices.map((index) => (index === lost ? kept : index));
    left--;
  }
  return remapPixels(sprite, indices);
}
