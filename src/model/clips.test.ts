import { expect, test } from 'vitest';
import { clipLanes, deleteClip, setClip } from './clips.ts';
import { artOfRows } from './testing.ts';

const clip = (name, from, to) => ({ name, from, to, playback: 'forward' });
const { sprite } = artOfRows([['a'], ['b'], ['c']], undefined, { clips: [clip('idle', 0, 0)] });

test('clips are added, changed and deleted', () => {
  const added = setClip(sprite, 1, clip('walk', 2, 1));
  expect(added.clips).toEqual([clip('idle', 0, 0), clip('walk', 1, 2)]);
  expect(setClip(sprite, 0, clip('idle', 0, 2)).clips).toEqual([clip('idle', 0, 2)]);
  expect(deleteClip(added, 0).clips).toEqual([clip('walk', 1, 2)]);
});

test('a clip has its own name, and frames that exist', () => {
  expect(() => setClip(sprite, 1, clip('idle', 1, 2))).toThrow(/already a clip/);
  expect(() => setClip(sprite, 1, clip('walk', 1, 3))).toThrow(/frames 1 to 3/);
});

test('clips that overlap get different lanes', () => {
  expect(clipLanes([clip('a', 3, 4), clip('b', 0, 2), clip('c', 2, 3)])).toEqual([0, 0, 1]);
});
