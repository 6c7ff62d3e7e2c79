import fc from 'fast-check';
import { expect, it } from 'vitest';
import { draw } from '../engine/canvas.ts';
import { clipFrameAt } from '../engine/clock.ts';
import { appearanceOf, render } from '../model/appearance.ts';
import { frameGrids } from '../model/sprite.ts';
import { arbitraryArt } from '../model/testing.ts';
import type { Art } from '../model/types.ts';
import { distinctNames } from './distinct-names.ts';
import { arbitraryLayout, exported, run, slime } from './testing.ts';

const someArts = fc.array(arbitraryArt(), { minLength: 1, maxLength: 2 });
const seconds = fc.integer({ min: -400, max: 400 }).map((ticks) => ticks / 48);

const load = (arts: readonly Art[], layout = {}) =>
  run(exported(arts, { ...layout, format: 'game' }).text)(
    '({ spriteImage, spriteFrame, drawActor })',
  );

/** Every sprite as itself and as each variant, under the name that the game knows it by. */
function actorsOf(arts: readonly Art[]) {
  const names = distinctNames(arts.map(({ sprite }) => sprite));
  return arts.flatMap((art, at) =>
    [undefined, ...art.sprite.variants].map((variant) => ({
      name: names[at],
      sprite: art.sprite,
      variant: variant?.name,
      appearance: appearanceOf(art, variant),
    })),
  );
}

/** A context that lists each picture drawn on it, with the state that it was drawn in. */
function recorder() {
  const drawn = [];
  const saved = [];
  const state = () => ({ globalAlpha: ctx.globalAlpha, scaleX: ctx.scaleX, scaleY: ctx.scaleY });
  const ctx = {
    globalAlpha: 0.5,
    imageSmoothingEnabled: true,
    scaleX: 1,
    scaleY: 1,
    save: () => saved.push(state()),
    restore: () => Object.assign(ctx, saved.pop()),
    scale: (x, y) => Object.assign(ctx, { scaleX: ctx.scaleX * x, scaleY: ctx.scaleY * y }),
    drawImage: (image, ...box) =>
      drawn.push({ image, box, smoothed: ctx.imageSmoothingEnabled, ...state() }),
  };
  return { ctx, drawn, state };
}

it('paints every frame, variant and flash as the engine does, and only once', () => {
  fc.assert(
    fc.property(someArts, arbitraryLayout, (arts, layout) => {
      const { spriteImage } = load(arts, layout);
      for (const { name, sprite, variant, appearance } of actorsOf(arts)) {
        frameGrids(sprite).forEach((grid, frame) => {
          for (const flash of [false, true]) {
            const image = spriteImage(name, frame, { variant, flash });
            expect(image.bitmap).toEqual(render(grid, appearance, flash));
            expect(spriteImage(name, frame, { variant, flash })).toBe(image);
          }
        });
      }
    }),
    { numRuns: 200 },
  );
});

it('keeps the time of the engine', () => {
  fc.assert(
    fc.property(someArts, fc.array(seconds, { minLength: 8 }), (arts, times) => {
      const { spriteFrame } = load(arts);
      for (const { name, sprite, variant, appearance } of actorsOf(arts)) {
        const durations = sprite.frames.map(({ duration }) => duration);
        for (const clip of [undefined, ...sprite.clips]) {
          const shown = times.map((time) => spriteFrame(name, time, { variant, clip: clip?.name }));
          expect(shown).toEqual(
            times.map((time) => clipFrameAt(time, appearance.fps, durations, clip)),
          );
        }
      }
    }),
    { numRuns: 200 },
  );
});

it('places an actor as the engine does, with the outline beyond its corner', () => {
  fc.assert(
    fc.property(someArts, seconds, fc.boolean(), fc.boolean(), (arts, time, flip, flash) => {
      const { drawActor, spriteFrame, spriteImage } = load(arts);
      for (const { name, sprite, variant, appearance } of actorsOf(arts)) {
        const pose = { variant, clip: sprite.clips[0]?.name, flip, flash };
        const { outline, scale, alpha } = appearance.look;
        const margin = outline ? scale : 0;
        const image = spriteImage(name, spriteFrame(name, time, pose), pose);
        const [game, engine] = [recorder(), recorder()];
        drawActor(game.ctx, name, 10.25, 20.75, time, pose);
        draw(engine.ctx, image, 10.25 - margin, 20.75 - margin, { flip, scale, alpha });
        expect(game.drawn).toEqual(engine.drawn);
        expect(game.drawn[0].image).toBe(image);
        expect(game.state()).toEqual(recorder().state());
      }
    }),
  );
});

it('emits only the features in use', () => {
  const { text } = exported([slime([['g'], ['k']])], { format: 'game' });
  expect(text).not.toMatch(/variant|outline|diagonals|clip|durations|Alpha|drawSprite|ImageData/);
});

it('numbers sprites that repeat a name, and says so', () => {
  const arts = [slime([['g']]), slime([['kk']])];
  expect(load(arts).spriteImage('slime2', 0).width).toBe(2);
  expect(exported(arts, { format: 'game' }).notes).toEqual([
    'Sprites that repeat a name are drawn as slime2.',
  ]);
});
