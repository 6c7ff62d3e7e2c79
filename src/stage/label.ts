import { measureText, pen, text } from '../engine/index.ts';

/** Text in the 3x5 font, centred on `x`, with a dark edge so that it reads on any backdrop. */
export function drawLabel(
  ctx: CanvasRenderingContext2D,
  words: string,
  x: number,
  y: number,
  colour = '#fff',
): void {
  const [left, top] = [Math.round(x - measureText(words).width / 2), Math.round(y)];
  const shadow = pen(ctx, '#1a1430');
  for (let around = 0; around < 9; around++)
    text(words, left + (around % 3) - 1, top + Math.floor(around / 3) - 1, shadow);
  text(words, left, top, pen(ctx, colour));
}
