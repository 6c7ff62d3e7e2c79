import { vi } from 'vitest';
import { type Bitmap, packColour } from './bitmap.ts';
import type { Plot } from './shapes.ts';

/** What a shape plots, as rows of `#` and `.`. */
export function plotted(width: number, height: number, draw: (plot: Plot) => void): string[] {
  const rows = Array.from({ length: height }, () => Array(width).fill('.'));
  draw((x, y) => {
    if (rows[y]?.[x] === undefined) throw new Error(`(${x}, ${y}) is outside the box`);
    rows[y][x] = '#';
  });
  return rows.map((row) => row.join(''));
}

/** A canvas that keeps a list of what was drawn on it, in place of pixels. */
function newCanvas() {
  const canvas = { style: {}, getContext: () => ctx };
  const ctx = {
    canvas,
    calls: [],
    globalAlpha: 1,
    putImageData() {},
    scale: (x) => (ctx.mirrored = Boolean(ctx.mirrored) !== x < 0),
    fillRect: (...box) => ctx.calls.push({ colour: ctx.fillStyle, box }),
    drawImage: (image, ...box) =>
      ctx.calls.push({ image, box, alpha: ctx.globalAlpha, mirrored: Boolean(ctx.mirrored) }),
  };
  return canvas;
}

/** Gives the engine as much of a page as it needs. Pictures carry their own pixels. */
export function fakePage(): void {
  vi.stubGlobal('document', { createElement: newCanvas });
  vi.stubGlobal('ImageData', Object);
}

export const COLOURS = { a: '#c92', b: '#00f', c: '#0f0', o: '#000', w: '#fff' };

/** A bitmap as rows of the keys in `colours`. */
export function rowsOf({ width, height, rgba }: Bitmap, colours: object = COLOURS): string[] {
  const keys = new Map(Object.entries(colours).map(([key, hex]) => [packColour(hex), key]));
  const cells = Array.from(rgba, (pixel) => (pixel ? (keys.get(pixel) ?? '?') : '.'));
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}
