import { draw, newContext } from './canvas.ts';
import type { Point } from './grid.ts';
import { pick, type Random } from './random.ts';

export interface Death extends Point {
  readonly velocity: Point;
  /** Damage beyond the victim's health. Each point adds 10 pixels a second to its velocity. */
  readonly overkill?: number;
  readonly colours: readonly string[];
}

export interface Splatter {
  readonly add: (random: Random, death: Death) => void;
  readonly draw: (ctx: CanvasRenderingContext2D, x?: number, y?: number, alpha?: number) => void;
}

/** Stains that stay, kept on a canvas a quarter of the scene's width and height. */
export function createSplatter(width: number, height: number): Splatter {
  const stains = newContext(Math.ceil(width / 4), Math.ceil(height / 4));
  return {
    add(random, { x, y, velocity, overkill = 0, colours }) {
      const speed = Math.hypot(velocity.x, velocity.y);
      const boost = speed && (speed + 10 * overkill) / speed;
      for (let stain = 0; stain < 7; stain++) {
        const flight = stain * random(0, 0.08) * boost;
        const [left, top] = [
          x + velocity.x * flight + random(-8, 4),
          y + velocity.y * flight + random(-5, 3),
        ];
        stains.fillStyle = pick(random, colours);
        stains.fillRect(
          Math.round(left / 4),
          Math.round(top / 4),
          Math.floor(random(1, 4)),
          Math.floor(random(1, 2.3)),
        );
      }
    },
    draw: (ctx, x = 0, y = 0, alpha = 1) => draw(ctx, stains.canvas, x, y, { scale: 4, alpha }),
  };
}
