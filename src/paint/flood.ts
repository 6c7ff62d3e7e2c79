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
  const pending = [seed.y * width + seed.x];
  const queueRuns = (y: number, left: number, right: number) => {
    if (!wraps && (y < 0 || y >= height)) return;
    const row = ((y + height) % height) * width;
    const line = open.subarray(row + left, row + right);
    for (let at = line.indexOf(target); at >= 0; at = line.indexOf(target, at)) {
      pending.push(row + left + at);
      while (line[at] === target) at++;
    }
  };
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (open[at] !== target) continue;
    const y = Math.floor(at / width);
    const row = y * width;
    let [left, right] = [at - row, at - row + 1];
    while (left > 0 && open[row + left - 1] === target) left--;
    while (right < width && open[row + right] === target) right++;
    open.fill(target ^ 1, row + left, row + right);
    if (plot.run) plot.run(y, left, right);
    else for (let x = left; x < right; x++) plot(x, y);
    queueRuns(y - 1, left, right);
    queueRuns(y + 1, left, right);
    if (wraps && left === 0) queueRuns(y, width - 1, width);
    if (wraps && right === width) queueRuns(y, 0, 1);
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
