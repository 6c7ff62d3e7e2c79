import { expect, test } from 'vitest';
import { artOfRows } from '../model/testing.ts';
import { toText } from '../model/text.ts';
import { flip, resize } from './transforms.ts';

const art = artOfRows([
  ['ab', 'c.'],
  ['a.', '..'],
]);
const framesOf = (sprite) => toText({ ...art, sprite }).frames;

test('flips all frames, or some', () => {
  expect(framesOf(flip(art.sprite, 'x'))).toEqual([
    ['ba', '.c'],
    ['.a', '..'],
  ]);
  expect(framesOf(flip(art.sprite, 'y', art.sprite.frames.slice(0, 1)))).toEqual([
    ['c.', 'ab'],
    ['a.', '..'],
  ]);
});

test('resizes about an anchor', () => {
  const resized = (width, height, x, y) =>
    framesOf(resize(art.sprite, { width, height }, { x, y }))[0];
  expect(resized(4, 2, 0.5, 0.5)).toEqual(['.ab.', '.c..']);
  expect(resized(3, 3, 1, 1)).toEqual(['...', '.ab', '.c.']);
  expect(resized(1, 3, 1, 0)).toEqual(['b', '.', '.']);
});

test('growing and shrinking about the centre by an odd amount loses nothing', () => {
  const centre = { x: 0.5, y: 0.5 };
  const grown = resize(art.sprite, { width: 5, height: 3 }, centre);
  expect(framesOf(resize(grown, art.sprite, centre))).toEqual(framesOf(art.sprite));
});

test('refuses a size past the limit', () => {
  expect(() => resize(art.sprite, { width: 1025, height: 1 }, { x: 0, y: 0 })).toThrow(
    /at most 1024 a side/,
  );
});
