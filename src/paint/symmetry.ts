import type { Plot } from '../engine/shapes.ts';

/**
 * The mirror axes that are on. Each is the sum of a coordinate and its reflection, so an even
 * value runs through a column or row and an odd one along the edge between two.
 */
export interface Symmetry {
  readonly x?: number;
  readonly y?: number;
}

/** Plots each cell and its reflections. */
export function mirrored(plot: Plot, { x: across, y: down }: Symmetry): Plot {
  if (across === undefined && down === undefined) return plot;
  return (x, y) => {
    plot(x, y);
    if (across !== undefined) plot(across - x, y);
    if (down !== undefined) plot(x, down - y);
    if (across !== undefined && down !== undefined) plot(across - x, down - y);
  };
}
