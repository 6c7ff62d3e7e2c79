import { describe, expect, test } from 'vitest';
import { readRows } from '../engine/grid.ts';
import { writeRows } from '../model/text.ts';
import { Stroke } from './stroke.ts';
import { TOOLS } from './tools.ts';

const ENTRIES = [{ key: 'a' }, { key: 'b' }];
const blank = (width, height) => Array(height).fill('.'.repeat(width));

function begin(tool, rows, settings = {}) {
  const cel = readRows(rows, ['a', 'b']);
  const all = { colour: 1, brush: { size: 1, round: false }, symmetry: {}, ...settings };
  return { cel, stroke: new Stroke(TOOLS[tool], all, cel) };
}

function drawn(tool, rows, path, settings) {
  const { cel, stroke } = begin(tool, rows, settings);
  for (let at = 0; at < path.length; at += 2) stroke.moveTo({ x: path[at], y: path[at + 1] });
  expect(writeRows(cel, ENTRIES)).toEqual(rows);
  return writeRows({ ...cel, pixels: stroke.pixels }, ENTRIES);
}

describe('tools', () => {
  test('a fast pencil leaves no gaps, even by way of the outside', () => {
    expect(drawn('pencil', blank(4, 3), [0, 0, 9, 0, 9, 2, 1, 2])).toEqual([
      'aaaa',
      '....',
      '.aaa',
    ]);
  });

  test('brushes are square or round', () => {
    const dab = (brush) => drawn('pencil', blank(4, 3), [1, 1], { brush });
    expect(dab({ size: 2 })).toEqual(['....', '.aa.', '.aa.']);
    expect(dab({ size: 3, round: true })).toEqual(['.a..', 'aaa.', '.a..']);
  });

  test('the eraser clears', () => {
    expect(drawn('eraser', ['abb'], [0, 0, 1, 0])).toEqual(['..b']);
  });

  test('fill goes round corners and not through diagonals', () => {
    const rows = ['.b..b.', '.b.b..', '...b..'];
    expect(drawn('fill', rows, [0, 0, 5, 0])).toEqual(['abaab.', 'abab..', 'aaab..']);
  });

  test('a shape leaves nothing of its earlier sizes', () => {
    const rows = ['....', '....', '...b'];
    expect(drawn('line', rows, [0, 0, 3, 2, 2, 0])).toEqual(['aaa.', '....', '...b']);
    expect(drawn('rectangle', rows, [2, 2, 3, 0, 0, 0])).toEqual(['aaa.', 'a.a.', 'aaab']);
    expect(drawn('ellipse', rows, [0, 0, 3, 2, 2, 2])).toEqual(['.a..', 'a.a.', '.a.b']);
  });

  test('the dirty area covers what a shape has left as well as what it draws', () => {
    const { stroke } = begin('line', blank(8, 8));
    stroke.moveTo({ x: 2, y: 2 });
    stroke.moveTo({ x: 5, y: 2 });
    expect(stroke.moveTo({ x: 2, y: 0 })).toEqual({ x: 2, y: 0, width: 4, height: 3 });
  });
});

describe('symmetry', () => {
  test('runs through a column or along an edge', () => {
    expect(drawn('pencil', blank(5, 1), [0, 0], { symmetry: { x: 4 } })).toEqual(['a...a']);
    expect(drawn('pencil', blank(5, 1), [0, 0], { symmetry: { x: 3 } })).toEqual(['a..a.']);
  });

  test('works both ways at once, and keeps an even brush symmetric', () => {
    const settings = { symmetry: { x: 4, y: 4 }, brush: { size: 2 } };
    expect(drawn('pencil', blank(5, 5), [0, 0], settings)).toEqual([
      'aa.aa',
      'aa.aa',
      '.....',
      'aa.aa',
      'aa.aa',
    ]);
  });

  test('fills each side up to its own walls', () => {
    expect(drawn('fill', ['.b.b..'], [0, 0], { symmetry: { x: 5 } })).toEqual(['ab.baa']);
  });
});
