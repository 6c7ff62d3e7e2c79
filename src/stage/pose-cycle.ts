import {
  type Bitmap,
  type Figure,
  type FigurePose,
  heightOf,
  paintFigure,
  type Point,
} from '../engine/index.ts';

/** The frames of a pose, all of one size. */
export interface Cycle {
  readonly frames: readonly Bitmap[];
  /** The cell under the torso that is just above the ground. */
  readonly origin: Point;
}

/** Paints a pose in the least box that reaches the ground. A `centred` one can be flipped in place. */
export function poseCycle(figure: Figure, pose: FigurePose, centred = false): Cycle {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  const painted = pose.frames.map((joints, frame) => {
    const { width, rgba } = paintFigure(figure, joints, { frame });
    const [middle, ground] = [width >> 1, (width >> 1) + heightOf(figure, joints) - 1];
    const cells: (Point & { colour: number })[] = [];
    rgba.forEach((colour, at) => {
      if (!colour) return;
      const [x, y] = [(at % width) - middle, Math.floor(at / width) - ground];
      [left, top] = [Math.min(left, x, centred ? -x : x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x, centred ? -x : x), Math.max(bottom, y)];
      cells.push({ x, y, colour });
    });
    return cells;
  });
  const [width, height] = [right - left + 1, bottom - top + 1];
  const frames = painted.map((cells) => {
    const rgba = new Uint32Array(width * height);
    for (const { x, y, colour } of cells) rgba[(y - top) * width + x - left] = colour;
    return { width, height, rgba };
  });
  return { frames, origin: { x: Math.abs(left), y: Math.abs(top) } };
}
