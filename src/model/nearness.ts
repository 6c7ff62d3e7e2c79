import { convertRgbToOklab } from 'culori/fn';
import { toChannels } from './colour.ts';
import type { Colour, PaletteEntry } from './types.ts';

/** A colour's place in OKLab, where equal distances look about equal, and then its alpha. */
export function coordinates(colour: Colour | null): number[] {
  const [red, green, blue, alpha] = toChannels(colour ?? '#00000000');
  const { l, a, b } = convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 });
  return [l, a, b, alpha / 255];
}

export const distance = (from: readonly number[], to: readonly number[]): number =>
  Math.hypot(...from.map((value, axis) => value - to[axis]!));

export const isVisible = (colour: Colour | null | undefined): colour is Colour =>
  toChannels(colour ?? '#00000000')[3] > 0;

/**
 * The index of the visible entry that is nearest to `wanted`, or 0 if there is none. Of entries that
 * are equally near, one with the same key wins.
 */
export function nearestIndex(entries: readonly PaletteEntry[], wanted: PaletteEntry): number {
  const place = coordinates(wanted.colour);
  let [nearest, least] = [0, Infinity];
  entries.forEach(({ key, colour }, at) => {
    if (!isVisible(colour)) return;
    const gap = distance(place, coordinates(colour));
    if (gap < least || (gap === least && key === wanted.key)) [nearest, least] = [at + 1, gap];
  });
  return nearest;
}
