import { GREY_CHROMA, hueGap, toOklch } from './ramps.ts';
import type { Colour } from './types.ts';

/** Round the OKLCH wheel, in degrees. The steps are uneven because the names are. */
export const HUES = [
  { name: 'red', h: 25 },
  { name: 'orange', h: 58 },
  { name: 'yellow', h: 95 },
  { name: 'lime', h: 125 },
  { name: 'green', h: 148 },
  { name: 'teal', h: 180 },
  { name: 'cyan', h: 208 },
  { name: 'azure', h: 238 },
  { name: 'blue', h: 264 },
  { name: 'violet', h: 295 },
  { name: 'purple', h: 322 },
  { name: 'pink', h: 353 },
] as const;

/** The place in `HUES` of the one nearest to a colour, or -1 for a grey. */
export function huePlace(colour: Colour): number {
  const { c, h } = toOklch(colour);
  if (c < GREY_CHROMA) return -1;
  const gaps = HUES.map((hue) => hueGap(hue.h, h));
  return gaps.indexOf(Math.min(...gaps));
}

export const hueName = (colour: Colour): string => HUES[huePlace(colour)]?.name ?? 'grey';
