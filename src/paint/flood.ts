import type { Grid, Point } from '../engine/grid.ts';
import type { Plot } from '../engine/shapes.ts';
import { runEnds } from '../model/words.ts';
import { contains } from './rect.ts';

/** A plot that may also offer to take a whole run of a row at once. */
export type RunPlot = Plot & { readonly run?: (y: number, left: number, right: number) => void };

/** Cells of a row that are still to be searched. */
interface Part {
  readonly y: number;
  readonly from: number;
  readonly to: number;
  /** The step to the row whose cells beside these are filled already. */
  readonly back?: number;
}

/** Plots the cells of the seed's colour that join it side to side, also across the edges if it `wraps`. */
export function flood(grid: Grid, seed: Point, plot: RunPlot, wraps = false): void {
  if (!contains(grid, seed.x, seed.y)) return;
  const { width, height } = grid;
  const open = grid.pixels.slice();
  const target = open[seed.y * width + seed.x]!;
  const endOfRun = runEnds(open, target);
  const pending: Part[] = [{ y: seed.y, from: seed.x, to: seed.x + 1 }];
  for (let part = pending.pop(); part; part = pending.pop()) {
    if (!wraps && (part.y < 0 || part.y >= height)) continue;
    const { from, to, back } = part;
    const y = (part.y + height) % height;
    const start = y * width;
    const row = open.subarray(start, start + width);
    const searched = row.subarray(0, to);
    for (let x = searched.indexOf(target, from); x >= 0; x = searched.indexOf(target, x)) {
      let left = x;
      while (left > 0 && row[left - 1] === target) left--;
      x = endOfRun(start + x, start + width) - start;
      row.fill(target ^ 1, left, x);
      if (plot.run) plot.run(y, left, x);
      else for (let at = left; at < x; at++) plot(at, y);
      for (const step of [-1, 1]) {
        const next = { y: y + step, from: left, to: x, back: -step };
        if (step !== back) pending.push(next);
        if (step === back && left < from) pending.push({ ...next, to: from });
        if (step === back && x > to) pending.push({ ...next, from: to });
      }
      if (wraps && left === 0) pending.push({ y, from: width - 1, to: width });
      if (wraps && x === width) pending.push({ y, from: 0, to: 1 });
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
