import { beforeAll, expect, test } from 'vitest';
import { compile, newContext } from './canvas.ts';
import { drawRotated, rotate } from './rotation.ts';
import { COLOURS, fakePage, rowsOf } from './testing.ts';

beforeAll(fakePage);

const turned = (rows, turns) => rowsOf(rotate(compile(rows, COLOURS), turns * 2 * Math.PI));

test('quarter turns are clockwise and lose nothing', () => {
  const rows = ['abc', 'w..'];
  expect(turned(rows, 0)).toEqual(rows);
  expect(turned(rows, 0.25)).toEqual(['wa', '.b', '.c']);
  expect(turned(rows, 0.5)).toEqual(['..w', 'cba']);
  expect(turned(rows, -0.25)).toEqual(['c.', 'b.', 'aw']);
});

test('an eighth of a turn makes a diamond of a square, with no blended colours', () => {
  expect(turned(['aaa', 'aba', 'aaa'], 1 / 8)).toEqual([
    '..a..',
    '.aaa.',
    'aabaa',
    '.aaa.',
    '..a..',
  ]);
});

test('drawing keeps the centre in place, and rasterises an angle once', () => {
  const [ctx, bar] = [newContext(20, 20), compile(['abc'], COLOURS)];
  drawRotated(ctx, bar, 10, 10, Math.PI / 2);
  drawRotated(ctx, bar, 10, 10, Math.PI / 2 + 0.01 - 2 * Math.PI);
  expect(ctx.calls[0].box).toEqual([11, 9, 1, 3]);
  expect(ctx.calls[1].image).toBe(ctx.calls[0].image);
});

test('a flipped picture still turns clockwise on screen', () => {
  const ctx = newContext(20, 20);
  drawRotated(ctx, compile(['abc'], COLOURS), 0, 0, Math.PI / 2, { flip: true });
  expect(rowsOf(ctx.calls[0].image)).toEqual(['c', 'b', 'a']);
});
