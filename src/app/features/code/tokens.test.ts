import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languageOf } from '../../../source/languages/languages.ts';
import { Tokens } from './tokens.ts';

const tokensFor = (path) => new Tokens(languageOf(path).lexicon);

const wordsOf = (kind, text, path = 'art.js', from = 0, tokens = tokensFor(path)) =>
  tokens
    .between(text, from, text.length)
    .filter((token) => token.kind === kind)
    .map((token) => text.slice(token.from, token.to));

test('keywords and numbers are coloured, but not in strings, names or fields', () => {
  const code =
    "export const a1 = { end: 0x1f, rows: ['if 1', `\n22 // 3\n`], b: a.from, c: null };";
  expect(wordsOf('keyword', code)).toEqual(['export', 'const', '0x1f', 'null']);
  expect(wordsOf('comment', code)).toEqual([]);
});

test.each([
  ['art.py', "A = ['#.#']  # it's one\nB = 7 // 2", ["# it's one"]],
  ['art.lua', "a = {'--'} -- one\n--[[ two\n]] b = #a", ['-- one', '--[[ two\n]]']],
  ['art.js', "a = /'/; // one\n/* two\n*/ b--", ['// one', '/* two\n*/']],
])('%s has the comments of its own language', (path, code, comments) => {
  expect(wordsOf('comment', code, path)).toEqual(comments);
});

test('a comment that is left open runs to the end', () => {
  expect(wordsOf('comment', 'let a; /* one\nlet b;')).toEqual(['/* one\nlet b;']);
});

test('a template that is closed far below takes the colour from all that is in it', () => {
  const tokens = tokensFor('art.js');
  const open = `\` ${'let a = 1;\n'.repeat(1000)}`;
  expect(wordsOf('keyword', open, '', open.length - 11, tokens)).toEqual(['let', '1']);
  tokens.changedAt(open.length);
  expect(wordsOf('keyword', `${open}\``, '', open.length - 11, tokens)).toEqual([]);
});

test('a part is coloured as it is in the whole, in whatever order parts are asked for', () => {
  const pieces = [
    'const a = [1, 2];\n',
    `\`\n${'0110, if\n'.repeat(400)}\``,
    "/* it's\n*/",
    "'//'",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { minLength: 20, maxLength: 40 });
  const places = fc.array(fc.nat(999), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(texts, places, (parts, thousandths) => {
      const text = parts.join('');
      const whole = tokensFor('art.js').between(text, 0, text.length);
      const tokens = tokensFor('art.js');
      for (const from of thousandths.map((place) => Math.floor((place * text.length) / 1000))) {
        const rest = whole.filter(({ to }) => to > from);
        expect(tokens.between(text, from, text.length)).toEqual(
          rest.map((token) => ({ ...token, from: Math.max(from, token.from) })),
        );
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('the far end of a huge text is coloured from the start of a line', () => {
  const line = "const a = '1'; // b\n";
  const text = line.repeat(100_000);
  expect(wordsOf('keyword', text, 'art.js', text.length - line.length)).toEqual(['const']);
});
