import type { Grid, Size } from './grid.ts';

/** Bits a pixel. A character holds six bits, so two, three or six pixels. */
export type Depth = 1 | 2 | 3;

/** Decodes a string packed as in xem's miniPixelArt. Pixels past its end are transparent. */
export function unpack(data: string, { width, height }: Size, bits: Depth = 3): Grid {
  const pixels = new Uint8Array(width * height).map((_, at) => {
    const bit = at * bits;
    return (data.charCodeAt(Math.floor(bit / 6)) >> (bit % 6)) & ((1 << bits) - 1);
  });
  return { width, height, pixels };
}
