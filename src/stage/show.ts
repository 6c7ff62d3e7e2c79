import type { Point } from '../engine/index.ts';
import type { FindSprite } from './performer.ts';
import type { Scene } from './scene.ts';

/** A scene at one moment. The same seed, time and clicks always give the same picture. */
export interface Moment {
  readonly scene: Scene;
  readonly find: FindSprite;
  readonly time: number;
  readonly pointer?: Point;
}

/** One kind of scene, with whatever has happened in it. Its size, backdrop and seed are fixed. */
export interface Show {
  readonly draw: (ctx: CanvasRenderingContext2D, moment: Moment) => void;
  /** Draws what must stay sharp under the glow. */
  readonly label: (ctx: CanvasRenderingContext2D, moment: Moment) => void;
  /** A `fatal` click kills whatever it hits. */
  readonly click: (point: Point, moment: Moment, fatal: boolean) => void;
}
