import fc from 'fast-check';
import { expect, test } from 'vitest';
import { flood } from './flood.ts';

/** The cells that join the seed, found one neighbour at a time. */
function joined({ width, height, pixels }, seed: number, wraps: boolean) {
  const found = new Set([seed]);
  for (const at of found) {
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const [nextX, nextY] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      const inside = nextX >= 0 && nextX < width && nextY >= 0 && nextY < height;
      const next = ((nextY + height) % height) * width + ((nextX + width) % width);
      if ((inside || wraps) && pixels[next] === pixels[seed]) found.add(next);
    }
  }
  return [...found];
}

test('a flood plots each joined cell once, and no other', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const cells = fc.array(fc.constantFrom(...Array(6).fill(200), 0, 201), {
    minLength: 81,
    maxLength: 81,
  });
  fc.assert(
    fc.property(side, side, cells, fc.nat(), fc.boolean(), (width, height, all, pick, wraps) => {
      const grid = { width, height, pixels: Uint8Array.from(all.slice(0, width * height)) };
      const seed = pick % grid.pixels.length;
      const plotted = [];
      const plot = (x, y) => plotted.push(y * width + x);
      flood(grid, { x: seed % width, y: Math.floor(seed / width) }, plot, wraps);
      expect(plotted.sort()).toEqual(joined(grid, seed, wraps).sort());
    }),
  );
});
