import type { Point } from './grid.ts';

/** Cell (s, t) is at `origin + s * S + t * T`. The two vectors must not be parallel. */
export interface Basis {
  readonly origin: Point;
  readonly S: Point;
  readonly T: Point;
}

export interface Cell {
  readonly s: number;
  readonly t: number;
}

export function project({ origin, S, T }: Basis, { s, t }: Cell): Point {
  return { x: origin.x + s * S.x + t * T.x, y: origin.y + s * S.y + t * T.y };
}

/** The inverse of `project`, with fractions. Round both for the cell that is centred nearest. */
export function unproject({ origin, S, T }: Basis, point: Point): Cell {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const area = S.x * T.y - S.y * T.x;
  return { s: (x * T.y - y * T.x) / area, t: (y * S.x - x * S.y) / area };
}

/** The cells of a map from back to front: rows along the steeper vector, each from its far end. */
export function drawOrder({ S, T }: Pick<Basis, 'S' | 'T'>, columns: number, rows: number): Cell[] {
  const downwards = (count: number, { y }: Point) =>
    Array.from({ length: count }, (_, at) => (y < 0 ? count - 1 - at : at));
  const [across, down] = [downwards(columns, S), downwards(rows, T)];
  return Math.abs(T.y) >= Math.abs(S.y)
    ? down.flatMap((t) => across.map((s) => ({ s, t })))
    : across.flatMap((s) => down.map((t) => ({ s, t })));
}
