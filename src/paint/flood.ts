import type { Grid, Point } from '../engine/grid.ts';
import type { Plot } from '../engine/shapes.ts';
import { contains } from './rect.ts';

/** Plots the cells of the seed's colour that join it side to side. */
export function flood(grid: Grid, seed: Point, plot: Plot): void {
  if (!contains(grid, seed.x, seed.y)) return;
  const { width, height } = grid;
  const open = grid.pixels.slice();
  const target = open[seed.y * width + seed.x]!;
  const pending = [seed.y * width + seed.x];
  const queueRuns = (from: number, to: number) => {
    for (let at = from; at < to; at++) {
      if (open[at] === target && (at === from || open[at - 1] !== target)) pending.push(at);
    }
  };
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (open[at] !== target) continue;
    const y = Math.floor(at / width);
    const row = y * width;
    let [from, to] = [at, at + 1];
    while (from > row && open[from - 1] === target) from--;
    while (to < row + width && open[to] === target) to++;
    open.fill(target ^ 1, from, to);
    for (let x = from - row; x < to - row; x++) plot(x, y);
    if (y > 0) queueRuns(from - width, to - width);
    if (y < height - 1) queueRuns(from + width, to + width);
  }
}
