import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pixelCounts } from './usage.ts';

test('counts every pixel of a cel, whatever its runs, length and place in its buffer', () => {
  const run = fc.tuple(fc.constantFrom(0, 1, 128, 255), fc.constantFrom(1, 2, 3, 9, 1100));
  fc.assert(
    fc.property(fc.array(run), fc.nat(4), (runs, skipped) => {
      const all = Uint8Array.from(runs.flatMap(([index, length]) => Array(length).fill(index)));
      const cel = all.subarray(skipped);
      const expected = new Uint32Array(256);
      for (const index of cel) expected[index]++;
      expect(pixelCounts([{ cels: { cel } }])).toEqual(expected);
    }),
  );
});
