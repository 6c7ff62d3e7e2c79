import { beforeAll, expect, test } from 'vitest';
import { animation, pictureAt } from './animation.ts';
import { COLOURS, fakePage, rowsOf } from './testing.ts';

beforeAll(fakePage);

const SPRITE = {
  palette: COLOURS,
  fps: 1,
  frames: [['a'], ['b'], ['c']],
  clips: {
    sway: { from: 0, to: 2, playback: 'pingpong' },
    back: { from: 1, to: 2, playback: 'reverse' },
    fall: { from: 1, to: 2, playback: 'once' },
    hold: { from: 1, to: 1, playback: 'pingpong' },
  },
  variants: { quick: { swap: { a: '#fff' }, fps: 2, flash: '#000' } },
};

/** The one pixel shown in each of the first six seconds. */
const played = (sprite, state) =>
  [0, 1, 2, 3, 4, 5].map((time) => rowsOf(pictureAt(sprite, time, state))).join('');

test.for([
  [undefined, 'abcabc'],
  ['sway', 'abcbab'],
  ['back', 'cbcbcb'],
  ['fall', 'bccccc'],
  ['hold', 'bbbbbb'],
  ['toString', 'abcabc'],
])('the clip %s plays %s', ([clip, frames]) => {
  expect(played(animation(SPRITE), { clip })).toBe(frames);
});

test('durations hold frames, on the way back too', () => {
  expect(played(animation({ ...SPRITE, durations: [1, 2, 1] }), { clip: 'sway' })).toBe('abbcbb');
});

test('a variant changes the colours, rate and flash, and overrides come last', () => {
  expect(played(animation(SPRITE, 'quick'))).toBe('wcbwcb');
  expect(played(animation(SPRITE, 'quick'), { flash: true })).toBe('oooooo');
  expect(played(animation(SPRITE, 'quick', { fps: 1 }))).toBe('wbcwbc');
});
