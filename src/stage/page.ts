import { createView, type Point } from '../engine/index.ts';
import type { Castable } from './performer.ts';
import type { Scene } from './scene.ts';
import { createStage } from './stage.ts';

/**
 * Plays a scene on a page of its own. A click hits and a Shift-click kills; Space pauses.
 * `#time=2.5` in the address holds that moment.
 */
export function play(scene: Scene, sprites: Readonly<Record<string, Castable>>): void {
  const view = createView(scene.width, scene.height);
  const { canvas } = view.ctx;
  const stage = createStage(scene);
  const held = new URLSearchParams(location.hash.slice(1)).get('time');
  let time = Number(held) || 0;
  let paused = held !== null || matchMedia('(prefers-reduced-motion: reduce)').matches;
  let pointer: Point | undefined;
  let lastFrame: number | undefined;

  const find = (name: string) => (Object.hasOwn(sprites, name) ? sprites[name] : undefined);
  const moment = () => ({ scene, find, time, pointer });

  function frame(now: number): void {
    if (!paused) time += Math.min(0.1, (now - (lastFrame ?? now)) / 1000);
    lastFrame = now;
    view.fit({ width: innerWidth, height: innerHeight });
    stage.draw(view.ctx, moment());
    requestAnimationFrame(frame);
  }

  canvas.addEventListener('pointermove', (event) => (pointer = view.locate(event)));
  canvas.addEventListener('pointerdown', (event) =>
    stage.click(view.locate(event), moment(), event.shiftKey),
  );
  // A page that starts still, for reduced motion, plays once it is touched.
  canvas.addEventListener('pointerdown', () => (paused = held !== null), { once: true });
  addEventListener('keydown', ({ code }) => code === 'Space' && (paused = !paused));
  document.body.append(canvas);
  requestAnimationFrame(frame);
}
