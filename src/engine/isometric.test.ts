import { expect, test } from 'vitest';
import { drawOrder, project, unproject } from './isometric.ts';

const SKEWED = { origin: { x: -77, y: 62 }, S: { x: 32, y: -5 }, T: { x: 10, y: 16 } };
const TWO_TO_ONE = { origin: { x: 0, y: 0 }, S: { x: 16, y: 8 }, T: { x: -16, y: 8 } };

test('cell (3, 2) of the skewed basis is at (39, 79), and back', () => {
  expect(project(SKEWED, { s: 3, t: 2 })).toEqual({ x: 39, y: 79 });
  expect(unproject(SKEWED, { x: 39, y: 79 })).toEqual({ s: 3, t: 2 });
});

test('a point between cells gives fractions', () => {
  expect(unproject(TWO_TO_ONE, { x: 4, y: 6 })).toEqual({ s: 0.5, t: 0.25 });
});

/** A map of 3 by 2, each cell showing its turn to be drawn. */
function turns(basis) {
  const order = drawOrder(basis, 3, 2);
  const turn = (s, t) => order.findIndex((cell) => cell.s === s && cell.t === t);
  return [0, 1].map((t) => [0, 1, 2].map((s) => turn(s, t)).join(''));
}

test('the draw order follows the basis', () => {
  expect(turns(SKEWED)).toEqual(['210', '543']);
  expect(turns(TWO_TO_ONE)).toEqual(['012', '345']);
  expect(turns({ S: SKEWED.T, T: SKEWED.S })).toEqual(['135', '024']);
});
