import { createGlow, type Point } from '../engine/index.ts';
import { createCrowd } from './crowd.ts';
import { createMap } from './map.ts';
import type { Scene } from './scene.ts';
import type { Moment } from './show.ts';

export interface Stage {
  readonly draw: (ctx: CanvasRenderingContext2D, moment: Moment) => void;
  readonly click: (point: Point, moment: Moment, fatal: boolean) => void;
}

/** Paints a scene's backdrop. Its cast, glow and sprites may then change from moment to moment. */
export function createStage(scene: Scene): Stage {
  const show =
    scene.backdrop === 'isometric' ? createMap(scene) : createCrowd(scene, scene.backdrop);
  const glow = createGlow(scene.width, scene.height);
  return {
    click: show.click,
    draw(ctx, moment) {
      show.draw(ctx, moment);
      if (moment.scene.glow > 0) glow(ctx, moment.scene.glow);
      show.label(ctx, moment);
    },
  };
}
