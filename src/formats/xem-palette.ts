import { packColour } from '../engine/bitmap.ts';
import type { Depth } from '../engine/packed.ts';
import { appearancesOf } from '../model/appearance.ts';
import { frameGrid } from '../model/sprite.ts';
import type { Art, Colour } from '../model/types.ts';
import { type Digits, hexOf } from './hex-digits.ts';

/** A palette entry on its way into a packed palette. */
export interface Slot {
  readonly key: string;
  /** The entry's pixel value in the sprite. */
  readonly index: number;
  /** Its colour in the sprite, and then in each variant. */
  readonly colours: readonly Colour[];
  /** Whether any pixel is packed with it. The others only hold a place in the order. */
  readonly used: boolean;
}

export const capacity = (bits: Depth): number => (1 << bits) - 1;

function indicesInUse({ sprite }: Art): Uint8Array {
  const inUse = new Uint8Array(256);
  sprite.frames.forEach((_, frame) => {
    const { pixels } = frameGrid(sprite, frame);
    for (let at = 0; at < pixels.length; at++) inUse[pixels[at]!] = 1;
  });
  return inUse;
}

/**
 * A slot for each palette entry. An entry that never has a colour is packed as transparent. So is
 * one that is invisible in the sprite itself when `strict`, since 3 digits cannot say that.
 */
export function slotsOf(art: Art, strict: boolean): Slot[] {
  const inUse = indicesInUse(art);
  const appearances = appearancesOf(art);
  return art.palette.entries.map(({ key, colour }, at) => {
    const colours = appearances.map((appearance) => appearance.colours[at]);
    const drawn = strict ? packColour(colour) !== 0 : colours.some(Boolean);
    return {
      key,
      index: at + 1,
      colours: colours.map((each) => (drawn ? (each ?? '#00000000') : '#000000')),
      used: drawn && inUse[at + 1] === 1,
    };
  });
}

export const usedSlots = (slots: readonly Slot[]): Slot[] => slots.filter(({ used }) => used);

/** A palette that fits keeps its order; from a larger one, the colours in use are taken. */
export function packedSlots(slots: readonly Slot[], bits: Depth): readonly Slot[] {
  return slots.length <= capacity(bits) ? slots : usedSlots(slots);
}

/** The palette string of the sprite (recolour 0) or of one of its variants (from 1). */
export function paletteString(slots: readonly Slot[], recolour: number, digits: Digits): string {
  return slots.map(({ colours }) => hexOf(colours[recolour]!, digits)).join('');
}
