import { beforeAll, expect, test } from 'vitest';
import { newContext } from './canvas.ts';
import { seeded } from './random.ts';
import { createSplatter } from './splatter.ts';
import { fakePage } from './testing.ts';

beforeAll(fakePage);

/** The one image that is drawn after a death in the middle of the scene. */
function drawnAfter(death) {
  const [ctx, splatter] = [newContext(384, 216), createSplatter(384, 216)];
  splatter.add(seeded(1), {
    x: 192,
    y: 108,
    velocity: { x: 0, y: 0 },
    colours: ['#f00'],
    ...death,
  });
  splatter.draw(ctx);
  return ctx.calls[0];
}

test('stains are kept at a quarter of the size, and drawn over the whole scene', () => {
  const { image, box } = drawnAfter({});
  expect([image.width, image.height, box]).toEqual([96, 54, [0, 0, 384, 216]]);
  expect(image.getContext().calls.map(({ colour }) => colour)).toEqual(Array(7).fill('#f00'));
});

test('they spread along the velocity, and further with overkill', () => {
  const reach = (death) => {
    const stains = drawnAfter(death).image.getContext().calls;
    return stains.reduce((sum, { box }) => sum + box[0] * 4 - 192, 0) / stains.length;
  };
  const velocity = { x: 150, y: 0 };
  expect(Math.abs(reach({ overkill: 20 }))).toBeLessThan(8);
  expect(reach({ velocity })).toBeGreaterThan(8);
  expect(reach({ velocity: { x: -150, y: 0 } })).toBeLessThan(-8);
  expect(reach({ velocity, overkill: 20 })).toBeGreaterThan(2 * reach({ velocity }));
});
