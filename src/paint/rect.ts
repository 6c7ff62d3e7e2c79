import type { Point, Rect, Size } from '../engine/grid.ts';

export const boundsOf = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

export const contains = ({ width, height }: Size, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The box with these two cells at opposite corners. */
export function boxOf(a: Point, b: Point): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, width: Math.abs(a.x - b.x) + 1, height: Math.abs(a.y - b.y) + 1 };
}

export function intersect(a: Rect, b: Rect): Rect | undefined {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

/** Grows to hold every cell that it is given. */
export class Extent {
  private left = Infinity;
  private top = Infinity;
  private right = -Infinity;
  private bottom = -Infinity;

  add(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
  }

  addRect({ x, y, width, height }: Rect): void {
    this.add(x, y);
    this.add(x + width - 1, y + height - 1);
  }

  get rect(): Rect | undefined {
    if (this.left > this.right) return undefined;
    return boxOf({ x: this.left, y: this.top }, { x: this.right, y: this.bottom });
  }
}

/** The cell of a tiled sprite that stands at any place. */
export function wrapped({ width, height }: Size, x: number, y: number): Point {
  return { x: ((x % width) + width) % width, y: ((y % height) + height) % height };
}
