import { expect, test } from 'vitest';
import { pick, seeded } from './random.ts';

const take = (count, next) => Array.from({ length: count }, () => next());

test('a seed gives the same numbers in every version, so saved scenes keep their look', () => {
  const random = seeded(1);
  expect(take(4, () => Math.floor(random(0, 1000)))).toMatchInlineSnapshot(`
    [
      588,
      73,
      590,
      475,
    ]
  `);
  expect(take(4, seeded(2))).not.toEqual(take(4, seeded(1)));
});

test('numbers fill their range evenly, and stop short of its end', () => {
  const random = seeded(0);
  const counts = {};
  for (const value of take(8000, () => Math.floor(random(-2, 2))))
    counts[value] = (counts[value] ?? 0) + 1;
  expect(Object.keys(counts).sort()).toEqual(['-1', '-2', '0', '1']);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(150);
});

test('pick reaches every item', () => {
  const random = seeded(3);
  expect(new Set(take(50, () => pick(random, [...'abc'])))).toEqual(new Set('abc'));
});
