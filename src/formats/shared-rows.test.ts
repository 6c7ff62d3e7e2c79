import fc from 'fast-check';
import { expect, it } from 'vitest';
import { splitIntoRuns } from './shared-rows.ts';

it('splits any frames into runs that join up again, and shares only what recurs', () => {
  const frame = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 12 });
  fc.assert(
    fc.property(fc.array(frame, { maxLength: 8 }), (frames) => {
      const split = splitIntoRuns(frames);
      expect(split.map((runs) => runs.flatMap(({ rows }) => rows))).toEqual(frames);
      for (const run of split.flat().filter(({ shared }) => shared)) {
        expect(split.filter((runs) => runs.includes(run)).length).toBeGreaterThan(1);
      }
    }),
    { numRuns: 500 },
  );
});
