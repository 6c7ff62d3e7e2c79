import { expect, test } from 'vitest';
import { merge } from './merge.ts';

const text = (letters) => [...letters].map((letter) => `${letter}\r\n`).join('');
const merged = (...versions) => merge(...versions.map(text));

test('changes to different lines are both kept', () => {
  expect(merged('abcd', 'aXcd', 'abcYZd')).toBe(text('aXcYZd'));
  expect(merged('abcd', 'abcX', 'bcd')).toBe(text('bcX'));
});

test('an edit never moves to a look-alike of its line', () => {
  expect(merged('HabcGabc', 'HaXcGabc', 'HaYcGabc')).toBeUndefined();
  expect(merged('HabcGabc', 'HaXcGabc', 'HacGabc')).toBeUndefined();
  expect(merged('aaaa', 'aXaa', 'aaaY')).toBe(text('aXaY'));
});
