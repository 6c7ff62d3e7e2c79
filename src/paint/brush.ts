import { ellipse, type Plot, rectangle } from '../engine/shapes.ts';

export const LARGEST_BRUSH = 32;

export interface Brush {
  readonly size: number;
  readonly round: boolean;
}

/** Plots the brush's whole tip around each cell. An even tip leans right and down. */
export function brushed(plot: Plot, { size, round }: Brush): Plot {
  if (size === 1) return plot;
  const reach = (size - 1) >> 1;
  const tip: [number, number][] = [];
  const shape = round ? ellipse : rectangle;
  shape({ x: -reach, y: -reach, width: size, height: size }, (x, y) => tip.push([x, y]), true);
  return (x, y) => {
    for (const [dx, dy] of tip) plot(x + dx, y + dy);
  };
}
