import { expect, test } from 'vitest';
import { measureText, text } from './font.ts';
import { plotted } from './testing.ts';

function written(words) {
  const { width, height } = measureText(words);
  return plotted(width, height, (plot) => text(words, 0, 0, plot));
}

test('glyphs are 3x5, a pixel apart', () => {
  expect(written('a1')).toEqual(['.#...#.', '#.#.##.', '###..#.', '#.#..#.', '#.#.###']);
});

test('every printable ASCII character has a glyph of its own', () => {
  const characters = Array.from({ length: 95 }, (_, at) =>
    String.fromCharCode(32 + at).toUpperCase(),
  );
  expect(new Set(characters.map((character) => written(character).join())).size).toBe(
    new Set(characters).size,
  );
  expect(written('é')).toEqual(written('?'));
});
