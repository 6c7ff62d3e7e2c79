import { ChangeSet, Text } from '@codemirror/state';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { changesBetween } from './differences.ts';

const LINES = "  'abc',\n".repeat(1000);

it('changes only the words that differ in a long text', () => {
  expect(changesBetween(`${LINES}a = bat;\n${LINES}`, `${LINES}a = frog;\n${LINES}`)).toEqual([
    { from: LINES.length + 4, to: LINES.length + 7, insert: 'frog' },
  ]);
});

it('replaces the cells of a stroke, and keeps a character of two units whole', () => {
  expect(changesBetween("'..a.',\n'....a'", "'b.b.',\n'.....'")).toEqual([
    { from: 1, to: 4, insert: 'b.b' },
    { from: 13, to: 14, insert: '.' },
  ]);
  expect(changesBetween("'😀'", "'😁'")).toEqual([{ from: 1, to: 3, insert: '😁' }]);
});

it('turns one text into the other, wherever they differ', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', ' ', '\n', "'", '😀'), maxLength: 6 });
  const place = fc.nat(LINES.length);
  fc.assert(
    fc.property(place, fc.nat(20), piece, (at, count, inserted) => {
      const after = LINES.slice(0, at) + inserted + LINES.slice(at + count);
      const changes = ChangeSet.of(changesBetween(LINES, after), LINES.length, '\n');
      expect(changes.apply(Text.of(LINES.split('\n'))).toString()).toBe(after);
    }),
  );
});
