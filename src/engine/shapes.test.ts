import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ellipse, line, rectangle } from './shapes.ts';
import { plotted } from './testing.ts';

const inBox = (shape, width, height, filled = false) =>
  plotted(width, height, (plot) => shape({ x: 0, y: 0, width, height }, plot, filled));

test('a 2:1 line has even runs', () => {
  expect(plotted(6, 3, (plot) => line({ x: 0, y: 0 }, { x: 5, y: 2 }, plot))).toEqual([
    '##....',
    '..##..',
    '....##',
  ]);
});

test('a line has both ends and one joined pixel per step of its longer axis', () => {
  const point = fc.record({
    x: fc.integer({ min: -40, max: 40 }),
    y: fc.integer({ min: -40, max: 40 }),
  });
  const apart = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
  fc.assert(
    fc.property(point, point, (from, to) => {
      const points = [];
      line(from, to, (x, y) => points.push({ x, y }));
      expect(points).toHaveLength(apart(from, to) + 1);
      expect([apart(points[0], from), apart(points.at(-1), to)]).toEqual([0, 0]);
      points.slice(1).forEach((next, at) => expect(apart(points[at], next)).toBe(1));
    }),
  );
});

test('a rectangle has a border of one pixel, or is filled', () => {
  expect(inBox(rectangle, 4, 4)).toEqual(['####', '#..#', '#..#', '####']);
  expect(inBox(rectangle, 3, 3, true)).toEqual(['###', '###', '###']);
  expect(inBox(rectangle, 1, 3)).toEqual(['#', '#', '#']);
});

test('small circles are round', () => {
  expect(inBox(ellipse, 3, 3)).toEqual(['.#.', '#.#', '.#.']);
  expect(inBox(ellipse, 4, 4)).toEqual(['.##.', '#..#', '#..#', '.##.']);
  expect(inBox(ellipse, 5, 5)).toEqual(['.###.', '#...#', '#...#', '#...#', '.###.']);
  expect(inBox(ellipse, 7, 7)).toEqual([
    '..###..',
    '.#...#.',
    '#.....#',
    '#.....#',
    '#.....#',
    '.#...#.',
    '..###..',
  ]);
});

test('every ellipse touches its four sides and is symmetric', () => {
  for (let width = 1; width <= 24; width++) {
    for (let height = 1; height <= 24; height++) {
      const rows = inBox(ellipse, width, height);
      expect(rows.toReversed()).toEqual(rows);
      expect(rows.map((row) => [...row].reverse().join(''))).toEqual(rows);
      expect(rows.every((row) => row.includes('#'))).toBe(true);
      expect([...rows[0]].every((_, x) => rows.some((row) => row[x] === '#'))).toBe(true);
    }
  }
});
