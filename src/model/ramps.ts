import { convertLabToLch, convertRgbToOklab } from 'culori/fn';
import { toChannels } from './colour.ts';
import type { Colour } from './types.ts';

/** Below this OKLCH chroma a colour is a grey, and its hue means little. */
export const GREY_CHROMA = 0.045;
/** Artists shift hue along a ramp, so its shades may be this many degrees apart. */
const HUE_SPREAD = 42;

export function toOklch(colour: Colour): { l: number; c: number; h: number } {
  const [red, green, blue] = toChannels(colour);
  const {
    l,
    c,
    h = 0,
  } = convertLabToLch(convertRgbToOklab({ r: red / 255, g: green / 255, b: blue / 255 }), 'oklch');
  return { l, c, h };
}

/** The degrees between two hues, the short way round. */
export const hueGap = (a: number, b: number): number => Math.abs(((a - b + 540) % 360) - 180);

/** Palette indices in order from dark to light. Those with no colour are left out. */
export function darkToLight(
  colours: readonly (Colour | null)[],
  indices: readonly number[],
): number[] {
  const lightness = (index: number) => toOklch(colours[index - 1]!).l;
  return indices.filter((index) => colours[index - 1]).sort((a, b) => lightness(a) - lightness(b));
}

/** The indices that look like shades of the colour at `index`, from dark to light. */
export function guessRamp(colours: readonly (Colour | null)[], index: number): number[] {
  const base = colours[index - 1];
  if (!base) return [];
  const { c, h } = toOklch(base);
  const isShade = (colour: Colour) => {
    const other = toOklch(colour);
    if (c < GREY_CHROMA || other.c < GREY_CHROMA) return c < GREY_CHROMA && other.c < GREY_CHROMA;
    return hueGap(other.h, h) <= HUE_SPREAD;
  };
  return darkToLight(
    colours,
    colours.flatMap((colour, at) => (colour && isShade(colour) ? at + 1 : [])),
  );
}
