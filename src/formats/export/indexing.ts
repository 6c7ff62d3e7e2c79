import type { Bitmap } from '../../engine/bitmap.ts';
import type { Grid } from '../../engine/grid.ts';

/** The most entries in the colour table of a PNG or a GIF. */
export const TABLE_SIZE = 256;

export function addColours(used: Set<number>, { rgba }: Bitmap): Set<number> {
  for (let at = 0; at < rgba.length; at++) if (rgba[at] !== rgba[at - 1]) used.add(rgba[at]!);
  return used;
}

/** The colours in use, each once: those that `order` lists, and then the others. */
export const inOrder = (used: ReadonlySet<number>, order: readonly number[]): number[] => [
  ...new Set([...order.filter((colour) => used.has(colour)), ...used]),
];

/** `indices` must hold every colour of the bitmap. */
export function indexed(
  { width, height, rgba }: Bitmap,
  indices: ReadonlyMap<number, number>,
): Grid {
  const pixels = new Uint8Array(rgba.length);
  for (let at = 0; at < rgba.length; at++) {
    pixels[at] = rgba[at] === rgba[at - 1] ? pixels[at - 1]! : indices.get(rgba[at]!)!;
  }
  return { width, height, pixels };
}

/** Fills `target` with the rows of `source`, each pixel repeated `scale` times each way. */
export function enlarge<Pixels extends Uint8Array | Uint32Array>(
  source: Pixels,
  width: number,
  scale: number,
  target: Pixels,
): Pixels {
  const stride = width * scale;
  for (let from = 0, to = 0; from < source.length;) {
    const row = to;
    for (const end = from + width; from < end; from++) {
      for (let copy = 0; copy < scale; copy++) target[to++] = source[from]!;
    }
    for (let copy = 1; copy < scale; copy++, to += stride) target.copyWithin(to, row, row + stride);
  }
  return target;
}

export const channelsOf = (packed: number) =>
  [packed & 255, (packed >> 8) & 255, (packed >> 16) & 255] as const;
