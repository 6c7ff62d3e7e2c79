import { expect, test } from 'vitest';
import { readRows } from '../engine/grid.ts';
import { readClipping, writeClipping } from './clipping.ts';

const entries = [..."'\\</ ="].map((key, at) => ({ key, colour: at ? `#00000${at}` : null }));
const clipping = {
  x: -1,
  y: 2,
  entries,
  ...readRows(
    ["'\\</", ' =..'],
    entries.map(({ key }) => key),
  ),
};

test('copied pixels are rows of code, and come back whatever their keys and line ends', () => {
  const text = writeClipping(clipping);
  expect(text.split('\n').slice(1)).toEqual(["'\\'\\\\<\\/',", "' =..',", '']);
  expect(readClipping(text)).toEqual(clipping);
  expect(readClipping(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`)).toEqual(clipping);
});

test('code that merely holds copied pixels is not a clipping', () => {
  expect(readClipping(`const A = [\n${writeClipping(clipping)}];`)).toBeUndefined();
  expect(readClipping(`${writeClipping(clipping)}];`)).toBeUndefined();
});
