import type { Bitmap } from './bitmap.ts';

export function toImageData({ rgba, width, height }: Bitmap): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
}

export function toCanvas(bitmap: Bitmap): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  canvas.getContext('2d')!.putImageData(toImageData(bitmap), 0, 0);
  return canvas;
}

export interface Pose {
  readonly flip?: boolean;
  readonly scale?: number;
  readonly alpha?: number;
}

/** Draws an image with its top left corner at (x, y), unsmoothed. */
export function draw(
  ctx: CanvasRenderingContext2D,
  image: HTMLCanvasElement,
  x: number,
  y: number,
  { flip = false, scale = 1, alpha = 1 }: Pose = {},
): void {
  ctx.save();
  ctx.imageSmoothingEnabled = false;
  ctx.globalAlpha *= alpha;
  ctx.translate(Math.round(flip ? x + image.width * scale : x), Math.round(y));
  ctx.scale(flip ? -scale : scale, scale);
  ctx.drawImage(image, 0, 0);
  ctx.restore();
}
