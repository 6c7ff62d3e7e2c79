import type { Grid, Point } from '../engine/grid.ts';
import { ellipse, line, type Plot, rectangle } from '../engine/shapes.ts';
import { type Brush, brushed } from './brush.ts';
import { flood } from './flood.ts';
import { boxOf } from './rect.ts';
import { mirrored, type Symmetry } from './symmetry.ts';

export interface ToolSettings {
  /** The palette index to paint with. */
  readonly colour: number;
  readonly brush: Brush;
  readonly symmetry: Symmetry;
  /** 1 for each cell that must not change. */
  readonly locked?: Uint8Array;
  /** Cells that are one and the same, as rings: each holds the offset of the next. */
  readonly twins?: Int32Array;
}

/** Gives the value that a cell takes. */
type Ink = (x: number, y: number) => number;

/** A tool is a gesture, which picks two points; a trace, which turns them into cells; and an ink. */
export interface Tool {
  /** `trail` adds each step of the pointer, `span` redraws from the press, `spot` acts once. */
  readonly gesture: 'trail' | 'span' | 'spot';
  readonly trace: (
    plot: Plot,
    settings: ToolSettings,
    cel: Grid,
  ) => (from: Point, to: Point) => void;
  readonly ink: (settings: ToolSettings) => Ink;
}

const solid: Tool['ink'] =
  ({ colour }) =>
  () =>
    colour;
const clear: Tool['ink'] = () => () => 0;

/** Draws a shape with the brush. The finished cells are mirrored, so even tips stay symmetric. */
const stroked =
  (shape: (from: Point, to: Point, plot: Plot) => void): Tool['trace'] =>
  (plot, { brush, symmetry }) => {
    const stamp = brushed(mirrored(plot, symmetry), brush);
    return (from, to) => shape(from, to, stamp);
  };

const boxed = (shape: typeof rectangle) =>
  stroked((from, to, plot) => shape(boxOf(from, to), plot));

/** Mirrors the seed and not the area, so each side fills up to its own walls. */
const flooded: Tool['trace'] =
  (plot, { symmetry }, cel) =>
  (seed) =>
    mirrored((x, y) => flood(cel, { x, y }, plot), symmetry)(seed.x, seed.y);

export const TOOLS = {
  pencil: { gesture: 'trail', trace: stroked(line), ink: solid },
  eraser: { gesture: 'trail', trace: stroked(line), ink: clear },
  fill: { gesture: 'spot', trace: flooded, ink: solid },
  line: { gesture: 'span', trace: stroked(line), ink: solid },
  rectangle: { gesture: 'span', trace: boxed(rectangle), ink: solid },
  ellipse: { gesture: 'span', trace: boxed(ellipse), ink: solid },
} satisfies Record<string, Tool>;
