import { expect, test } from 'vitest';
import { sameData } from './lists.ts';

test('an undefined property is the same as none, but an undefined item is not', () => {
  expect(sameData({ a: [1], b: undefined }, { a: [1] })).toBe(true);
  expect(sameData([0, undefined], [0])).toBe(false);
  expect(sameData([0], [0, undefined])).toBe(false);
});
