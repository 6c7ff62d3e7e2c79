import { expect, test } from 'vitest';
import { addFrame, deleteFrame, duplicateFrame, moveFrame } from './frames.ts';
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
  expect(strip(duplicateFrame(art.sprite, 2))).toBe('abcc');
  expect(strip(deleteFrame(art.sprite, 1))).toBe('ac');
  expect(strip(moveFrame(art.sprite, 0, 2))).toBe('bca');
});

test('clips follow their frames', () => {
  expect(ranges(addFrame(art.sprite, 0))).toEqual(['0-1', '2-3']);
  expect(ranges(deleteFrame(art.sprite, 0))).toEqual(['0-1']);
});

test('the last frame stays', () => {
  expect(() => deleteFrame(artOfRows([['a']]).sprite, 0)).toThrow(/at least one frame/);
});

test('the topmost visible pixel wins', () => {
  const { sprite } = artOfRows([['aa.'], ['.b.'], ['ccc']]);
  const layers = [newLayer('low'), newLayer('high'), { ...newLayer('off'), hidden: true }];
  const frames = [{ ...sprite.frames[0], cels: Object.keys(sprite.cels) }];
  expect(strip({ ...sprite, layers, frames })).toBe('ab.');
});
