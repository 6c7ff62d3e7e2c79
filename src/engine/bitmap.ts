import type { Grid, Size } from './grid.ts';

/** One word a pixel, laid out as ImageData is: red in the low byte, alpha in the high one. */
export interface Bitmap extends Size {
  readonly rgba: Uint32Array<ArrayBuffer>;
}

/** Packs `#rgb`, `#rgba`, `#rrggbb` or `#rrggbbaa`. No colour, or one with no alpha, gives 0. */
export function packColour(hex: string | null | undefined): number {
  if (!hex) return 0;
  const digits = hex.length < 7 ? hex.replace(/\w/g, '$&$&') : hex;
  const [r, g, b, a = 'ff'] = digits.match(/\w\w/g)!;
  return a === '00' ? 0 : parseInt(a + b + g + r, 16);
}

/** The packed colour of each index: transparent, then `colours` in order. */
export function colourTable(colours: readonly (string | null | undefined)[]): Uint32Array {
  return Uint32Array.from([null, ...colours], packColour);
}

export function colourise({ width, height, pixels }: Grid, table: Uint32Array): Bitmap {
  const rgba = new Uint32Array(pixels.length);
  for (let at = 0; at < rgba.length; at++) rgba[at] = table[pixels[at]!]!;
  return { width, height, rgba };
}

/** A copy 2 wider and 2 taller, with `ink` in each transparent pixel that touches the art. */
export function outline(art: Bitmap, ink: string, diagonals = false): Bitmap {
  const width = art.width + 2;
  const height = art.height + 2;
  const rgba = new Uint32Array(width * height);
  const packed = packColour(ink);
  const around = [-1, 1, -width, width];
  if (diagonals) around.push(-width - 1, -width + 1, width - 1, width + 1);
  for (let y = 0, from = 0; y < art.height; y++) {
    for (let x = 0, at = (y + 1) * width + 1; x < art.width; x++, at++) {
      const colour = art.rgba[from++];
      if (!colour) continue;
      rgba[at] = colour;
      for (const step of around) rgba[at + step] ||= packed;
    }
  }
  return { width, height, rgba };
}

/** A copy with every visible pixel in one colour, each keeping its own alpha. */
export function flash({ width, height, rgba }: Bitmap, colour = '#fff'): Bitmap {
  const rgb = packColour(colour) & 0xffffff;
  return { width, height, rgba: rgba.map((pixel) => pixel && (pixel & 0xff000000) | rgb) };
}
