import { draw, newContext, type Pose, toImageData } from './canvas.ts';
import { type Figure, type FigureOptions, paintFigure } from './figure.ts';
import { heightOf, type Joints } from './figure-joints.ts';

let scratch: CanvasRenderingContext2D | undefined;

/** Paints a figure from its joints and draws it standing on (x, y), which is just under its feet. */
export function drawFigure(
  ctx: CanvasRenderingContext2D,
  figure: Figure,
  joints: Joints,
  x: number,
  y: number,
  pose: Pose & FigureOptions = {},
): void {
  const { scale = 1, scaleY = scale } = pose;
  const bitmap = paintFigure(figure, joints, pose);
  const { width, height } = bitmap;
  const { canvas } = (scratch ??= newContext(width, height));
  if (canvas.width !== width) Object.assign(canvas, { width, height });
  scratch.putImageData(toImageData(bitmap), 0, 0);
  const middle = width >> 1;
  draw(ctx, canvas, x - middle * scale, y - (middle + heightOf(figure, joints)) * scaleY, pose);
}
