import { expect, test, vi } from 'vitest';
import { fakePage } from './testing.ts';
import { createView, viewScale } from './view.ts';

test.for([
  [1920, 1080, 5],
  [1280, 720, 3],
  [1152, 2000, 3],
  [960, 2000, 2.5],
  [2000, 108, 0.5],
])('384x216 in %ix%i is scaled by %d', ([width, height, scale]) => {
  expect(viewScale({ width: 384, height: 216 }, { width, height })).toBe(scale);
});

test('the whole number is one of device pixels, and a pointer maps back to game pixels', () => {
  fakePage();
  vi.stubGlobal('devicePixelRatio', 2);
  const view = createView(160, 144);
  const { canvas } = view.ctx;
  view.fit({ width: 420, height: 800 });
  expect(canvas.style).toEqual({ imageRendering: 'pixelated', width: '400px', height: '360px' });
  canvas.getBoundingClientRect = () => ({ left: 10, top: 20, width: 400, height: 360 });
  expect(view.locate({ clientX: 409, clientY: 25 })).toEqual({ x: 159, y: 2 });
});
