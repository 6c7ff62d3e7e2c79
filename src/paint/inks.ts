import { dither } from '../engine/dither.ts';
import type { Point } from '../engine/grid.ts';
import type { ToolSettings } from './settings.ts';

/** Gives the value that a cell takes, from its place and the value that it had before the gesture. */
export type Ink = (x: number, y: number, under: number) => number;

/** `from` and `to` are the ends of the gesture. */
export type InkMaker = (settings: ToolSettings, from: Point, to: Point) => Ink;

/** Reflects cells to the side of the mirror that the gesture began on, so that a pattern is mirrored too. */
function folded(ink: Ink, { symmetry }: ToolSettings, from: Point): Ink {
  const fold = (value: number, start: number, sum?: number) =>
    sum === undefined ? value : (2 * start <= sum ? Math.min : Math.max)(value, sum - value);
  return (x, y, under) => ink(fold(x, from.x, symmetry.x), fold(y, from.y, symmetry.y), under);
}

export const solid: InkMaker =
  ({ colour }) =>
  () =>
    colour;

export const clear: InkMaker = () => () => 0;

/** Between its dots it paints the other colour or, if that is transparent, leaves what is there. */
export const dithered: InkMaker = (settings) => {
  const { colour, other, density } = settings;
  const between = (under: number) => (colour && other) || under;
  return folded((x, y, under) => (dither(x, y, density) ? colour : between(under)), settings, {
    x: 0,
    y: 0,
  });
};

export const graded: InkMaker = (settings, from, to) => {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const progress = (x: number, y: number) =>
    ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  return folded(
    (x, y) => (dither(x, y, progress(x, y)) ? settings.other : settings.colour),
    settings,
    from,
  );
};

export const shaded: InkMaker = ({ ramp = [] }) => {
  const next = new Map(ramp.slice(1).map((index, at) => [ramp[at], index]));
  return (_x, _y, under) => next.get(under) ?? under;
};
