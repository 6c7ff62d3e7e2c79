import { newContext } from './canvas.ts';
import type { Point, Size } from './grid.ts';

/** Device pixels for each game pixel: the most that fit, rounded down to a whole number from 3 up. */
export function viewScale(game: Size, room: Size): number {
  const scale = Math.min(room.width / game.width, room.height / game.height);
  return scale >= 3 ? Math.floor(scale) : scale;
}

export interface View {
  /** The small buffer that the game draws into. */
  readonly ctx: CanvasRenderingContext2D;
  /** Scales the buffer to fit a space, given in CSS pixels. */
  readonly fit: (room: Size) => void;
  /** The game pixel under a pointer. */
  readonly locate: (pointer: { readonly clientX: number; readonly clientY: number }) => Point;
}

/** A buffer to put in the page, as `view.ctx.canvas`, which the browser scales up without smoothing. */
export function createView(width: number, height: number): View {
  const ctx = newContext(width, height);
  const { canvas } = ctx;
  canvas.style.imageRendering = 'pixelated';
  return {
    ctx,
    fit(room) {
      const ratio = devicePixelRatio;
      const scale =
        viewScale(canvas, { width: room.width * ratio, height: room.height * ratio }) / ratio;
      canvas.style.width = `${width * scale}px`;
      canvas.style.height = `${height * scale}px`;
    },
    locate({ clientX, clientY }) {
      const box = canvas.getBoundingClientRect();
      return {
        x: Math.floor(((clientX - box.left) * width) / box.width),
        y: Math.floor(((clientY - box.top) * height) / box.height),
      };
    },
  };
}
