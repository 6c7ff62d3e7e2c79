import { beforeAll, expect, test } from 'vitest';
import { compile, draw, flashed, newContext, pen } from './canvas.ts';
import { COLOURS, fakePage, rowsOf } from './testing.ts';

beforeAll(fakePage);

test('compile swaps, mirrors and then outlines', () => {
  const picture = compile(['ab'], COLOURS, {
    swap: { b: '#0f0' },
    mirror: 'column',
    outline: '#000',
  });
  expect(rowsOf(picture)).toEqual(['.ooo.', 'oacao', '.ooo.']);
  expect(rowsOf(flashed(picture))).toEqual(['.www.', 'wwwww', '.www.']);
});

test('the padding of a mirrored row is transparent, even where a dot has a colour', () => {
  const picture = compile(['a', 'a.'], { ...COLOURS, '.': '#fff' }, { mirror: 'edge' });
  expect(rowsOf(picture)).toEqual(['a..a', 'awwa']);
});

test('a pose keeps to whole pixels, and leaves the transform and alpha as they were', () => {
  const [ctx, image] = [newContext(9, 9), compile(['ab', 'ab'], COLOURS)];
  draw(ctx, image, 1.4, 2.6, { flip: true, scale: 2, scaleY: 0.6, alpha: 0.5 });
  draw(ctx, image, 1.4, 2.6);
  expect(ctx.calls).toEqual([
    { image, box: [-5, 3, 4, 1], alpha: 0.5, mirrored: true },
    { image, box: [1, 3], alpha: 1, mirrored: false },
  ]);
});

test('a pen keeps to whole pixels', () => {
  const ctx = newContext(9, 9);
  pen(ctx, '#fff')(1.5, 2.2);
  expect(ctx.calls).toEqual([{ colour: '#fff', box: [2, 2, 1, 1] }]);
});
