import { describe, expect, test } from 'vitest';
import { colourise, colourTable, flash, outline, packColour } from './bitmap.ts';
import { clipFrameAt, clipFrames, frameAt } from './clock.ts';
import { readRows } from './grid.ts';
import { mirrorRows } from './mirror.ts';
import { unpack } from './packed.ts';

const COLOURS = { a: '#c92', h: '#11223380', o: '#000', w: '#fff', W: '#ffffff80' };

const bitmapOf = (rows) =>
  colourise(readRows(rows, Object.keys(COLOURS)), colourTable(Object.values(COLOURS)));

describe('grids', () => {
  test('keys are case-sensitive, and one that the palette lacks is transparent', () => {
    expect([...readRows(['gG?'], ['G', 'g']).pixels]).toEqual([2, 1, 0]);
  });

  test('a dot, a zero, a space and an emoji can be keys', () => {
    expect([...readRows(['.0 🟥'], ['.', '0', ' ', '🟥']).pixels]).toEqual([1, 2, 3, 4]);
  });

  test('short rows are padded on the right', () => {
    expect(readRows(['a', 'aaa'], ['a'])).toEqual({
      width: 3,
      height: 2,
      pixels: Uint8Array.of(1, 0, 0, 1, 1, 1),
    });
  });

  test('colours are packed in the byte order of ImageData', () => {
    const bytes = (hex) => [...new Uint8Array(Uint32Array.of(packColour(hex)).buffer)];
    expect(bytes('#F80')).toEqual([255, 136, 0, 255]);
    expect(bytes('#01020304')).toEqual([1, 2, 3, 4]);
    expect(bytes('#fff0')).toEqual([0, 0, 0, 0]);
  });
});

test('mirrors', () => {
  expect(mirrorRows(['ab.c'], 'column')).toEqual(['ab.c.ba']);
  expect(mirrorRows(['ab.c'], 'edge')).toEqual(['ab.cc.ba']);
  expect(mirrorRows(['a', 'abc'], 'column')).toEqual(['a...a', 'abcba']);
});

describe('outline and flash', () => {
  test('an outline takes the four neighbours, or all eight', () => {
    expect(outline(bitmapOf(['a']), '#000')).toEqual(bitmapOf(['.o.', 'oao', '.o.']));
    expect(outline(bitmapOf(['a']), '#000', true)).toEqual(bitmapOf(['ooo', 'oao', 'ooo']));
  });

  test('holes are outlined too', () => {
    expect(outline(bitmapOf(['a.h']), '#000')).toEqual(bitmapOf(['.o.o.', 'oaoho', '.o.o.']));
  });

  test('a flash covers the outline and keeps alpha', () => {
    expect(flash(outline(bitmapOf(['h']), '#000'))).toEqual(bitmapOf(['.w.', 'wWw', '.w.']));
  });
});

describe('time', () => {
  test('the frame is floor(t * fps) mod count', () => {
    expect([0, 0.24, 0.25, 0.5, 0.75, -0.1].map((time) => frameAt(time, 4, 3))).toEqual([
      0, 0, 1, 2, 0, 2,
    ]);
  });

  test('clips play forward, in reverse and ping-pong', () => {
    expect(clipFrames({ from: 0, to: 2, playback: 'pingpong' })).toEqual([0, 1, 2, 1]);
    expect(clipFrames({ from: 1, to: 3, playback: 'reverse' })).toEqual([3, 2, 1]);
  });

  test('durations hold frames, and a clip that plays once stays on its last', () => {
    const beats = [0, 1, 2, 3, 4];
    expect(beats.map((time) => clipFrameAt(time, 1, [1, 2]))).toEqual([0, 1, 1, 0, 1]);
    const once = { from: 0, to: 1, playback: 'once' };
    expect(beats.map((time) => clipFrameAt(time, 1, [1, 1], once))).toEqual([0, 1, 1, 1, 1]);
  });
});

test('packed strings hold the first pixel in the low bits', () => {
  expect([...unpack('Q\\', { width: 2, height: 2 }).pixels]).toEqual([1, 2, 4, 3]);
  expect([...unpack('`\x7f', { width: 5, height: 1 }).pixels]).toEqual([0, 4, 7, 7, 0]);
  expect([...unpack('y', { width: 3, height: 1 }, 2).pixels]).toEqual([1, 2, 3]);
  expect([...unpack('%', { width: 6, height: 1 }, 1).pixels]).toEqual([1, 0, 1, 0, 0, 1]);
});
