import type { Grid, Rect } from '../engine/grid.ts';
import { boundsOf, intersect, wrapped } from './rect.ts';

export type Axis = 'x' | 'y';

/** A new grid in which each cell is the one at the offset that `source` gives. */
function gather(
  grid: Grid,
  width: number,
  height: number,
  source: (x: number, y: number) => number,
): Grid {
  const pixels = new Uint8Array(width * height);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++) pixels[at++] = grid.pixels[source(x, y)]!;
  return { width, height, pixels };
}

/** `x` swaps left and right, `y` top and bottom. */
export function flipGrid(grid: Grid, axis: Axis): Grid {
  const { width, height } = grid;
  return gather(grid, width, height, (x, y) =>
    axis === 'x' ? (y + 1) * width - 1 - x : (height - 1 - y) * width + x,
  );
}

export function turnGrid(grid: Grid, clockwise: boolean): Grid {
  const { width, height } = grid;
  return gather(grid, height, width, (x, y) =>
    clockwise ? (height - 1 - x) * width + y : (x + 1) * width - 1 - y,
  );
}

export function shiftGrid(grid: Grid, dx: number, dy: number): Grid {
  return gather(grid, grid.width, grid.height, (x, y) => {
    const from = wrapped(grid, x - dx, y - dy);
    return from.y * grid.width + from.x;
  });
}

export function scaleGrid(grid: Grid, factor: number): Grid {
  const { width, height } = grid;
  return gather(
    grid,
    width * factor,
    height * factor,
    (x, y) => Math.floor(y / factor) * width + Math.floor(x / factor),
  );
}

/** The pixels inside a rectangle, which is transparent where it reaches outside the grid. */
export function cropGrid(grid: Grid, rect: Rect): Grid {
  const { width, height } = rect;
  const pixels = new Uint8Array(width * height);
  const kept = intersect(rect, boundsOf(grid));
  if (!kept) return { width, height, pixels };
  for (let row = 0; row < kept.height; row++) {
    const from = (kept.y + row) * grid.width + kept.x;
    pixels.set(
      grid.pixels.subarray(from, from + kept.width),
      (kept.y + row - rect.y) * width + kept.x - rect.x,
    );
  }
  return { width, height, pixels };
}
