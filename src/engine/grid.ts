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
  const indices: number[] = [];
  keys.forEach((key, at) => (indices[key.codePointAt(0)!] = at + 1));
  // The second half of a surrogate pair is no cell.
  const width = Math.max(0, ...rows.map((row) => row.replace(/[\udc00-\udfff]/g, '').length));
  const pixels = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => {
    for (let unit = 0, at = y * width; unit < row.length; unit++) {
      const code = row.codePointAt(unit)!;
      pixels[at++] = indices[code] ?? 0;
      if (code > 0xffff) unit++;
    }
  });
  return { width, height: rows.length, pixels };
}
