import { type Bitmap, colourise, colourTable, flash, outline } from './bitmap.ts';
import { readRows } from './grid.ts';
import { type Mirror, mirrorRows } from './mirror.ts';
import type { Plot } from './shapes.ts';

/** A canvas that remembers its pixels, so that copies are made without reading it back. */
export type Picture = HTMLCanvasElement & Bitmap;

export function toImageData({ rgba, width, height }: Bitmap): ImageData {
  return new ImageData(new Uint8ClampedArray(rgba.buffer), width, height);
}

export function toCanvas(bitmap: Bitmap): Picture {
  const { width, height, rgba } = bitmap;
  const canvas = Object.assign(document.createElement('canvas'), { width, height, rgba });
  canvas.getContext('2d')!.putImageData(toImageData(bitmap), 0, 0);
  return canvas;
}

/** A hex colour for each key. A key that it lacks is transparent. */
export type Palette = Readonly<Record<string, string | null | undefined>>;

export interface CompileOptions {
  /** Other colours for some keys. */
  readonly swap?: Palette;
  /** The rows are the left half. */
  readonly mirror?: Mirror;
  /** The ink. An outlined picture is 2 wider and 2 taller, with the art at (1, 1). */
  readonly outline?: string | null;
  readonly diagonals?: boolean;
}

/** Turns rows into a picture. Do it once; drawing the picture then costs one `drawImage`. */
export function compile(
  rows: readonly string[],
  palette: Palette,
  options: CompileOptions = {},
): Picture {
  const colours = { ...palette, ...options.swap };
  // A palette may colour `.` or a space, but a line break is never a key.
  const whole = options.mirror ? mirrorRows(rows, options.mirror, '\n') : rows;
  const grid = readRows(whole, Object.keys(colours));
  const art = colourise(grid, colourTable(Object.values(colours)));
  return toCanvas(options.outline ? outline(art, options.outline, options.diagonals) : art);
}

/** The copy to show for a moment after a hit. */
export const flashed = (picture: Bitmap, colour?: string): Picture =>
  toCanvas(flash(picture, colour));

export interface Pose {
  readonly flip?: boolean;
  readonly scale?: number;
  /** For a squash: the vertical scale, where it differs. */
  readonly scaleY?: number;
  readonly alpha?: number;
}

/** Draws a picture with its top left corner at (x, y), on whole pixels and unsmoothed. */
export function draw(
  ctx: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  picture: HTMLCanvasElement,
  x: number,
  y: number,
  pose?: Pose,
): void {
  if (!pose) return ctx.drawImage(picture, Math.round(x), Math.round(y));
  const { flip, scale = 1, scaleY = scale, alpha = 1 } = pose;
  const { globalAlpha } = ctx;
  const width = Math.round(picture.width * scale);
  ctx.imageSmoothingEnabled = false;
  ctx.globalAlpha *= alpha;
  if (flip) ctx.scale(-1, 1);
  ctx.drawImage(
    picture,
    flip ? -Math.round(x) - width : Math.round(x),
    Math.round(y),
    width,
    Math.round(picture.height * scaleY),
  );
  if (flip) ctx.scale(-1, 1);
  ctx.globalAlpha = globalAlpha;
}

/** Paints shapes and text on whole pixels, as in `line(from, to, pen(ctx, '#fff'))`. */
export function pen(ctx: CanvasRenderingContext2D, colour: string): Plot {
  ctx.fillStyle = colour;
  return (x, y) => ctx.fillRect(Math.round(x), Math.round(y), 1, 1);
}

export function newContext(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement('canvas'), { width, height }).getContext('2d')!;
}
