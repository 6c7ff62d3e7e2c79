import type { Grid, Point } from '../engine/grid.ts';
import type { Plot } from '../engine/shapes.ts';
import { contains } from './rect.ts';

/** A plot that may also offer to take a whole run of a row at once. */
export type RunPlot = Plot & { readonly run?: (y: number, left: number, right: number) => void };

/** Plots the cells of the seed's colour that join it side to side, also across the edges if it `wraps`. */
export function flood(grid: Grid, seed: Point, plot: RunPlot, wraps = false): void {
  if (!contains(grid, seed.x, seed.y)) return;
  const { width, height } = grid;
  const open = grid.pixels.slice();
  const target = open[seed.y * width + seed.x]!;
  /** Parts of rows that touch what has been filled. */
  const pending: [y: number, from: number, to: number][] = [[seed.y, seed.x, seed.x + 1]];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (!wraps && (part[0] < 0 || part[0] >= height)) continue;
    const [y, from, to] = [(part[0] + height) % height, part[1], part[2]];
    const row = open.subarray(y * width, (y + 1) * width);
    const searched = row.subarray(0, to);
    for (let x = searched.indexOf(target, from); x >= 0; x = searched.indexOf(target, x)) {
      let left = x;
      while (left > 0 && row[left - 1] === target) left--;
      while (x < width && row[x] === target) x++;
      row.fill(target ^ 1, left, x);
      if (plot.run) plot.run(y, left, x);
      else for (let at = left; at < x; at++) plot(at, y);
      pending.push([y - 1, left, x], [y + 1, left, x]);
      if (wraps && left === 0) pending.push([y, width - 1, width]);
      if (wraps && x === width) pending.push([y, 0, 1]);
    }
  }
}

/** Plots every cell of the seed's colour. */
export function matching(grid: Grid, seed: Point, plot: Plot): void {
  if (!contains(grid, seed.x, seed.y)) return;
  const { width, pixels } = grid;
  const target = pixels[seed.y * width + seed.x];
  for (let at = 0; at < pixels.length; at++)
    if (pixels[at] === target) plot(at % width, Math.floor(at / width));
}
