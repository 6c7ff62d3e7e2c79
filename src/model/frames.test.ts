import { expect, test } from 'vitest';
import {
  addFrame,
  beatsOf,
  deleteFrames,
  duplicateFrames,
  millisecondsOf,
  moveFrames,
  setDuration,
} from './frames.ts';
import { newLayer } from './sprite.ts';
import { artOfRows } from './testing.ts';
import { toText } from './text.ts';

const clips = [
  { name: 'idle', from: 0, to: 0, playback: 'forward' },
  { name: 'walk', from: 1, to: 2, playback: 'forward' },
];
const art = artOfRows([['a'], ['b'], ['c']], undefined, { clips });
const strip = (sprite) =>
  toText({ ...art, sprite })
    .frames.flat()
    .join('');
const ranges = (sprite) => sprite.clips.map(({ from, to }) => `${from}-${to}`);

test('frames are added, duplicated, deleted and moved', () => {
  expect(strip(addFrame(art.sprite, 0))).toBe('a.bc');
  expect(strip(duplicateFrames(art.sprite, [2]))).toBe('abcc');
  expect(strip(deleteFrames(art.sprite, [1]))).toBe('ac');
  expect(strip(moveFrames(art.sprite, [0], 2))).toBe('bca');
});

test('clips follow their frames', () => {
  expect(ranges(addFrame(art.sprite, 0))).toEqual(['0-1', '2-3']);
  expect(ranges(deleteFrames(art.sprite, [0]))).toEqual(['0-1']);
});

test('several frames are edited at once', () => {
  expect(strip(duplicateFrames(art.sprite, [0, 1]))).toBe('ababc');
  expect(ranges(duplicateFrames(art.sprite, [0, 1]))).toEqual(['0-0', '1-4']);
  expect(strip(deleteFrames(art.sprite, [0, 2]))).toBe('b');
  expect(ranges(deleteFrames(art.sprite, [0, 2]))).toEqual(['0-0']);
  expect(strip(moveFrames(art.sprite, [0, 2], 1))).toBe('bac');
  expect(setDuration(art.sprite, [0, 2], 3).frames.map(({ duration }) => duration)).toEqual([
    3, 1, 3,
  ]);
});

test('milliseconds become the shortest beats that show the same', () => {
  expect([beatsOf(167, 12), beatsOf(100, 8), beatsOf(1, 8)]).toEqual([2, 0.8, 0.01]);
  for (const fps of [0.1, 7.5, 12, 120])
    for (let time = 1; time < 500; time++)
      expect(millisecondsOf(beatsOf(time, fps), fps)).toBe(time);
});

test('the last frame stays', () => {
  expect(() => deleteFrames(art.sprite, [0, 1, 2])).toThrow(/at least one frame/);
});

test('the topmost visible pixel wins', () => {
  const { sprite } = artOfRows([['aa.'], ['.b.'], ['ccc']]);
  const layers = [newLayer('low'), newLayer('high'), { ...newLayer('off'), hidden: true }];
  const frames = [{ ...sprite.frames[0], cels: Object.keys(sprite.cels) }];
  expect(strip({ ...sprite, layers, frames })).toBe('ab.');
});
