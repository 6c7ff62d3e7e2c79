import { fromChannels, toChannels } from '../model/colour.ts';
import type { Colour } from '../model/types.ts';

/** The hex digits of each colour in a packed palette. */
export type Digits = 3 | 6 | 8;

/** The nearest opaque colour that 3 digits can state. */
export function nearestShort(colour: Colour): Colour {
  const [red, green, blue] = toChannels(colour.slice(0, 7));
  const round = (channel: number) => Math.round(channel / 17) * 17;
  return fromChannels(round(red), round(green), round(blue));
}

/** The fewest digits that change none of the colours. */
export function digitsFor(colours: readonly Colour[]): Digits {
  if (colours.some((colour) => colour.length > 7)) return 8;
  return colours.every((colour) => colour === nearestShort(colour)) ? 3 : 6;
}

/** A colour without its `#`. With 3 digits, it is the nearest that they can state. */
export function hexOf(colour: Colour, digits: Digits): string {
  return digits === 3
    ? nearestShort(colour).slice(1).replace(/(.)./g, '$1')
    : colour.slice(1).padEnd(digits, 'f');
}
