import { expect, test } from 'vitest';
import { dither, gradient } from './dither.ts';

const rows = (width, cell) =>
  [0, 1, 2, 3].map((y) => Array.from({ length: width }, (_, x) => cell(x, y)).join(''));
const tile = (amount, left = 0) => rows(4, (x, y) => (dither(left + x, y, amount) ? '#' : '.'));

test('the pattern is Bayer 4x4, and repeats to the left of zero', () => {
  expect(tile(0.25)).toEqual(['#.#.', '....', '#.#.', '....']);
  expect(tile(0.5, -4)).toEqual(['#.#.', '.#.#', '#.#.', '.#.#']);
});

test('each sixteenth turns on one more pixel', () => {
  for (let on = 0; on <= 16; on++)
    expect(
      tile(on / 16)
        .join('')
        .replaceAll('.', ''),
    ).toHaveLength(on);
});

test('a gradient mixes neighbouring shades only, and holds its ends', () => {
  const amounts = [-1, 0.25, 0.5, 0.75, 2];
  expect(rows(10, (x, y) => gradient([...'abc'], x, y, amounts[x >> 1]))).toEqual([
    'aababbcbcc',
    'aaabbbbccc',
    'aababbcbcc',
    'aaabbbbccc',
  ]);
});
