import { huePlace } from './hues.ts';
import { indicesOf, paletteOf, rearrange, removeColour, updateUsers } from './palette.ts';
import { usersOf } from './project.ts';
import { toOklch } from './ramps.ts';
import { Refusal } from './refusal.ts';
import type { PaletteEntry, Project } from './types.ts';
import { pixelCounts } from './usage.ts';
import { setSwap } from './variants.ts';

const LAST = Number.MAX_SAFE_INTEGER;

/** An entry's rank in each order, lowest first. */
const RANKS = {
  lightness: ({ colour }) => (colour ? toOklch(colour).l : LAST),
  // Lightness is at most 1, so it only orders the shades of one hue.
  hue: ({ colour }) => (colour ? 2 * huePlace(colour) + toOklch(colour).l : LAST),
  use: (_, pixels) => -pixels,
  key: ({ key }) => key.codePointAt(0)!,
} satisfies Record<string, (entry: PaletteEntry, pixels: number) => number>;

export type PaletteOrder = keyof typeof RANKS;

/** Reorders a palette. No picture changes, and ties keep their order. */
export function sortPalette(project: Project, id: string, order: PaletteOrder): Project {
  const counts = pixelCounts(usersOf(project, id));
  const ranks = paletteOf(project, id).entries.map((entry, at) =>
    RANKS[order](entry, counts[at + 1]!),
  );
  return rearrange(
    project,
    id,
    indicesOf(project, id).sort((a, b) => ranks[a - 1]! - ranks[b - 1]!),
  );
}

/** The entries that no sprite on the palette paints with, in any layer, and that no swap names. */
export function unusedIndices(project: Project, id: string): number[] {
  const users = usersOf(project, id);
  const counts = pixelCounts(users);
  const swapped = new Set(
    users.flatMap(({ variants }) => variants.flatMap(({ swap }) => Object.keys(swap))),
  );
  return paletteOf(project, id).entries.flatMap(({ key }, at) =>
    counts[at + 1] || swapped.has(key) ? [] : at + 1,
  );
}

export function dropUnused(project: Project, id: string): Project {
  const unused = unusedIndices(project, id);
  const kept = indicesOf(project, id).filter((index) => !unused.includes(index));
  if (kept.length === 0) {
    throw new Refusal('Nothing is drawn with this palette yet, so no colour would be left.');
  }
  return rearrange(project, id, kept);
}

/**
 * Gives the pixels of `lost` to `kept` in every sprite on the palette, and removes `lost`. A sprite
 * that painted only with `lost` hands its swaps over too, so that its variants still recolour it.
 */
export function mergeKeys(project: Project, id: string, lost: number, kept: number): Project {
  const { entries } = paletteOf(project, id);
  const [from, to] = [entries[lost - 1], entries[kept - 1]];
  if (!from || !to || from === to) throw new Refusal('Choose two different keys to merge.');
  const handedOver = updateUsers(project, id, (sprite) => {
    const counts = pixelCounts([sprite]);
    if (counts[kept] || !counts[lost]) return sprite;
    return sprite.variants.reduce(
      (old, { swap }, at) => setSwap(old, at, to.key, swap[from.key]),
      sprite,
    );
  });
  return removeColour(handedOver, id, lost, kept);
}
