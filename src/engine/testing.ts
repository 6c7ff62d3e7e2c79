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
