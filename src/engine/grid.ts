export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Rect = Point & Size;

/** Palette indices, row by row. 0 is transparent. */
export interface Grid extends Size {
  readonly pixels: Uint8Array;
}

/**
 * Turns text rows into indices: `keys[0]` is index 1, and any other character is transparent.
 * Short rows are padded on the right.
 */
export function readRows(rows: readonly string[], keys: readonly string[]): Grid {
  const indices = new Map(keys.map((key, at) => [key, at + 1]));
  const cells = rows.map((row) => [...row]);
  const width = Math.max(0, ...cells.map((row) => row.length));
  const pixels = new Uint8Array(width * rows.length);
  cells.forEach((row, y) =>
    row.forEach((key, x) => (pixels[y * width + x] = indices.get(key) ?? 0)),
  );
  return { width, height: rows.length, pixels };
}
