import { ellipse, packColour, type Picture, type Random, toCanvas } from '../../engine/index.ts';
import type { World } from '../actors.ts';

/** One plane of a backdrop. It scrolls at `depth` times the ground's speed, and above 1 covers the actors. */
export interface Layer {
  readonly picture: Picture;
  readonly depth: number;
}

/** The world, and the `width` of the screen that looks at it. */
export type Setting = World & { readonly width: number };

export type Backdrop = (random: Random, setting: Setting) => Layer[];

/** A colour, or a function that gives each pixel one or leaves it alone. */
type Paint = string | ((x: number, y: number) => string | false | undefined);

/** What goes off one side comes in at the other, so that a layer joins up with itself. */
export interface Brush {
  readonly area: (x: number, y: number, width: number, height: number, paint: Paint) => void;
  readonly oval: (
    centreX: number,
    centreY: number,
    width: number,
    height: number,
    paint: Paint,
  ) => void;
}

export function paintLayer(
  width: number,
  height: number,
  depth: number,
  paint: (brush: Brush) => void,
): Layer {
  const rgba = new Uint32Array(width * height);
  const packed = new Map<string, number>();
  const put = (x: number, y: number, how: Paint) => {
    const colour = y >= 0 && y < height && (typeof how === 'string' ? how : how(x, y));
    if (!colour) return;
    if (!packed.has(colour)) packed.set(colour, packColour(colour));
    rgba[y * width + (((x % width) + width) % width)] = packed.get(colour)!;
  };
  const { round } = Math;
  paint({
    area(left, top, across, down, how) {
      for (let y = round(top); y < round(top) + down; y++)
        for (let x = round(left); x < round(left) + across; x++) put(x, y, how);
    },
    oval(x, y, across, down, how) {
      const box = {
        x: round(x - across / 2),
        y: round(y - down / 2),
        width: round(across),
        height: round(down),
      };
      ellipse(box, (px, py) => put(px, py, how), true);
    },
  });
  return { picture: toCanvas({ width, height, rgba }), depth };
}

/** A wavy line between -1 and 1 that repeats every `length` pixels. `shape` bends each wave. */
export function ridge(
  random: Random,
  length: number,
  waves: readonly number[],
  shape = Math.sin,
): (x: number) => number {
  const shifts = waves.map(() => random(0, 2 * Math.PI));
  const total = waves.reduce((sum, count) => sum + 1 / count, 0);
  return (x) =>
    waves.reduce(
      (sum, count, at) => sum + shape((2 * Math.PI * count * x) / length + shifts[at]!) / count,
      0,
    ) / total;
}

/** Calls `place` about once in every `spacing` pixels. */
export function scatter(
  random: Random,
  length: number,
  spacing: number,
  place: (x: number) => void,
): void {
  const count = Math.max(1, Math.round(length / spacing));
  for (let at = 0; at < count; at++) place(Math.round(((at + random(0, 0.8)) * length) / count));
}
