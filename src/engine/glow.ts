import { newContext } from './canvas.ts';

/** The weights of a blur about 3 pixels wide. */
const TAPS = [1, 2, 3, 2, 1];

/**
 * Returns a function that makes a scene of this size glow: a half-size copy is blurred, brightened
 * by `gain` and added back. Draw labels afterwards, so that they stay sharp. It needs no `ctx.filter`.
 */
export function createGlow(
  width: number,
  height: number,
): (ctx: CanvasRenderingContext2D, gain?: number) => void {
  const [halfWidth, halfHeight] = [Math.ceil(width / 2), Math.ceil(height / 2)];
  const [half, spare] = [newContext(halfWidth, halfHeight), newContext(halfWidth, halfHeight)];

  function blur(
    from: CanvasRenderingContext2D,
    to: CanvasRenderingContext2D,
    dx: number,
    dy: number,
  ): void {
    to.clearRect(0, 0, halfWidth, halfHeight);
    to.globalCompositeOperation = 'lighter';
    TAPS.forEach((weight, tap) => {
      to.globalAlpha = weight / 9;
      to.drawImage(from.canvas, (tap - 2) * dx, (tap - 2) * dy);
    });
    to.globalAlpha = 1;
  }

  return (ctx, gain = 2) => {
    half.clearRect(0, 0, halfWidth, halfHeight);
    half.drawImage(ctx.canvas, 0, 0, halfWidth, halfHeight);
    blur(half, spare, 1, 0);
    blur(spare, half, 0, 1);
    ctx.save();
    ctx.imageSmoothingEnabled = true;
    ctx.globalCompositeOperation = 'lighter';
    for (let left = gain; left > 0; left--) {
      ctx.globalAlpha = Math.min(1, left);
      ctx.drawImage(half.canvas, 0, 0, width, height);
    }
    ctx.restore();
  };
}
