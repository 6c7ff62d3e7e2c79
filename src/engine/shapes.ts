import type { Point, Rect } from './grid.ts';

/** Receives the pixels of a shape. A pixel may come more than once. */
export type Plot = (x: number, y: number) => void;

/** Both ends, and one pixel for each step of the longer axis, in runs as even as they can be. */
export function line(from: Point, to: Point, plot: Plot): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const length = Math.max(Math.abs(dx), Math.abs(dy)) + 1;
  const along = (delta: number, step: number) =>
    Math.sign(delta) * Math.floor(((step + 0.5) * (Math.abs(delta) + 1)) / length);
  for (let step = 0; step < length; step++)
    plot(from.x + along(dx, step), from.y + along(dy, step));
}

/** A shape whose rows are centred in its box, each `inset(row)` short of both sides. */
function centredRows(box: Rect, inset: (row: number) => number, plot: Plot, filled: boolean) {
  const { x, y, width, height } = box;
  for (let row = 0; row < height; row++) {
    const start = inset(row);
    const solid = filled || row === 0 || row === height - 1;
    // The border reaches in as far as the narrower of the neighbouring rows, so it has no gaps.
    const end = solid ? width : Math.max(start + 1, inset(row - 1), inset(row + 1));
    for (let column = start; column < end && column < width / 2; column++) {
      plot(x + column, y + row);
      plot(x + width - 1 - column, y + row);
    }
  }
}

export function rectangle(box: Rect, plot: Plot, filled = false): void {
  centredRows(box, () => 0, plot, filled);
}

/** Touches all four sides of its box, and is symmetric at odd and even sizes. */
export function ellipse(box: Rect, plot: Plot, filled = false): void {
  const { width, height } = box;
  const inset = (row: number) => {
    const rise = Math.abs(2 * row + 1 - height);
    if (rise <= 1) return 0;
    // Half a pixel off each diameter rounds the corners of the smallest circles.
    const reach = (width - 0.5) * Math.sqrt(1 - (rise / (height - 0.5)) ** 2);
    return Math.min(Math.ceil((width - 1 - reach) / 2), (width - 1) >> 1);
  };
  centredRows(box, inset, plot, filled);
}
