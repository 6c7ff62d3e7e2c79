import type { Bitmap } from './bitmap.ts';
import { draw, type Picture, type Pose, toCanvas } from './canvas.ts';

/** Turned clockwise about its centre, in radians, in a box just large enough. Pixels stay whole. */
export function rotate(art: Bitmap, angle: number): Bitmap {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const across = (long: number, short: number) =>
    Math.ceil(Math.abs(long * cos) + Math.abs(short * sin) - 1e-6);
  const [width, height] = [across(art.width, art.height), across(art.height, art.width)];
  const rgba = new Uint32Array(width * height).map((_, at) => {
    const [dx, dy] = [(at % width) + 0.5 - width / 2, Math.floor(at / width) + 0.5 - height / 2];
    const x = Math.floor(dx * cos + dy * sin + art.width / 2);
    const y = Math.floor(dy * cos - dx * sin + art.height / 2);
    return x >= 0 && x < art.width ? (art.rgba[y * art.width + x] ?? 0) : 0;
  });
  return { width, height, rgba };
}

const STEPS = 64;

let turned: WeakMap<Picture, Picture[]> | undefined;

/** Like `draw`, turned about the picture's centre. Each 64th of a turn is rasterised once. */
export function drawRotated(
  ctx: CanvasRenderingContext2D,
  picture: Picture,
  x: number,
  y: number,
  angle: number,
  pose: Pose = {},
): void {
  const { flip, scale = 1, scaleY = scale } = pose;
  const step = Math.round(((flip ? -angle : angle) * STEPS) / (2 * Math.PI)) & (STEPS - 1);
  const copies = (turned ??= new WeakMap()).get(picture) ?? [];
  turned.set(picture, copies);
  const copy = (copies[step] ??= toCanvas(rotate(picture, (2 * Math.PI * step) / STEPS)));
  draw(
    ctx,
    copy,
    x + ((picture.width - copy.width) * scale) / 2,
    y + ((picture.height - copy.height) * scaleY) / 2,
    pose,
  );
}
