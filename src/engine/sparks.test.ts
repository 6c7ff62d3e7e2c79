import { expect, test } from 'vitest';
import { seeded } from './random.ts';
import { line } from './shapes.ts';
import { burst, sparkAt } from './sparks.ts';
import { plotted } from './testing.ts';

const ZERO = { x: 0, y: 0 };
const SPARK = {
  start: { x: 4, y: 0 },
  velocity: { x: 100, y: 0 },
  acceleration: ZERO,
  drag: 10,
  life: 1,
};

test('a spark shortens as it slows', () => {
  const at = (age) => plotted(15, 1, (plot) => line(...sparkAt(SPARK, age), plot))[0];
  expect([0, 0.07, 0.5].map(at)).toEqual(['#####..........', '.......###.....', '..............#']);
});

test('it exists only during its life', () => {
  expect([-0.01, 1].map((age) => sparkAt(SPARK, age))).toEqual([undefined, undefined]);
});

test.for([0, 6])('with a drag of %i it goes where small steps would take it', (drag) => {
  let [y, speed] = [0, -200];
  for (let step = 0; step < 8000; step++) {
    speed += (300 - drag * speed) / 10_000;
    y += speed / 10_000;
  }
  const spark = { ...SPARK, velocity: { x: 0, y: -200 }, acceleration: { x: 0, y: 300 }, drag };
  expect(sparkAt(spark, 0.8)[0]).toEqual({ x: 4, y: Math.round(y) });
});

test('a burst goes all ways in the colours given, the same for one seed', () => {
  const make = () => burst(seeded(1), ZERO, ['#f00', '#0f0'], { count: 40 });
  const sparks = make();
  expect(sparks).toHaveLength(40);
  expect(sparks).toEqual(make());
  expect(new Set(sparks.map(({ colour }) => colour))).toEqual(new Set(['#f00', '#0f0']));
  expect(new Set(sparks.map(({ velocity: { x, y } }) => `${x > 0} ${y > 0}`)).size).toBe(4);
});
