import { expect, test } from 'vitest';
import { checkSyntax } from './verify.ts';

const change = (path, before, after) => () => checkSyntax(new Map([[path, after]]), () => before);

test.each([
  ['art.js', 'if (big) A = [1];', 'if (big)'],
  ['art.js', 'A = [1, /* one */ 2];', 'A = [1, /* one 2];'],
  ['art.py', 'A = ("a", "b")', 'A = ("a", "b"'],
])('a change that breaks %s is refused', (path, before, after) => {
  expect(change(path, before, after)).toThrow(`This would break the code of ${path}`);
});

test('a fragment, which never parsed, can still be changed', () => {
  expect(change('art.py', 'A = (("a",', 'A = (("a", ("b",')).not.toThrow();
});
