import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applySplice, diffTexts, editKeepingLineEnds } from './splice.ts';

test('a splice takes either text to the other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n') });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const splice = diffTexts(before, after);
      expect([applySplice(before, splice, 'after'), applySplice(after, splice, 'before')]).toEqual([
        after,
        before,
      ]);
    }),
  );
});

test('typing keeps each line end, and new lines take their neighbour’s', () => {
  expect(editKeepingLineEnds('a\r\nb\nc\r\n', 'a\nb\nc\nd\n')).toBe('a\r\nb\nc\r\nd\r\n');
  expect(editKeepingLineEnds('a\r\nb\nc\r\n', 'a\nB\nx\nc\n')).toBe('a\r\nB\nx\nc\r\n');
  expect(editKeepingLineEnds('a\rb\r', 'a\nb\nc\n')).toBe('a\rb\rc\r');
  expect(editKeepingLineEnds('a\rb\n', 'a\rb\nc\n')).toBe('a\rb\nc\n');
  expect(editKeepingLineEnds('a\r\nb\r\n', 'ab\n')).toBe('ab\r\n');
});
