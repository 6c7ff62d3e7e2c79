import type { Point } from '../engine/grid.ts';

/** Moves the end of a gesture to the nearest place that gives a tidy shape. */
export type Constraint = (from: Point, to: Point) => Point;

const toward = (from: number, to: number, cells: number) =>
  from + (to < from ? -1 : 1) * (cells - 1);

export const square: Constraint = (from, to) => {
  const side = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) + 1;
  return { x: toward(from.x, to.x, side), y: toward(from.y, to.y, side) };
};

/** Cells across and down in one run of each clean slope. */
const SLOPES = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
] as const;

/** Level, upright, diagonal, or 2:1 either way, in whole runs. */
export const cleanSlope: Constraint = (from, to) => {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const miss = ([across, down]: (typeof SLOPES)[number]) =>
    Math.abs(Math.atan2(dy, dx) - Math.atan2(down, across));
  const [across, down] = SLOPES.reduce((best, slope) => (miss(slope) < miss(best) ? slope : best));
  const runs = Math.round(across >= down ? (dx + 1) / across : (dy + 1) / down);
  return { x: toward(from.x, to.x, across * runs || 1), y: toward(from.y, to.y, down * runs || 1) };
};
