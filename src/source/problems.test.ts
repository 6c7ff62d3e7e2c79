import { describe, expect, it } from 'vitest';
import { coloursOf, framesIn, paste, spritesIn } from './testing.ts';

const P = `const P = { a: '#f00', b: '#0f0' };\n`;
const listOf = (rows: string) => `[\n${rows.replace(/[^/]+/g, "'$&',\n").replaceAll('/', '')}]`;
const kindsIn = (text: string, path?: string) => paste(text, path).problems.map(({ kind }) => kind);

describe('a small grid with slips', () => {
  it.each([
    ['abba/aba/abza/abba', ['short-row', 'no-colour']],
    ['a..a/.ab/abza/a..a', ['short-row', 'no-colour']],
    ['aba/ba/aza', ['short-row', 'no-colour']],
    ['abba/aba/ab/abba', ['short-row', 'short-row']],
    ['abab/babab/abab', ['short-row']],
    ['abba/aza', ['short-row', 'no-colour']],
    ['a.a/.b', ['short-row']],
    ['aabbzbaa', ['no-colour']],
    ['.abba.', []],
  ])('%s is a sprite, with its palette or on its own', (rows, kinds) => {
    const code = `const MOTH = ${listOf(rows)};`;
    expect(Object.keys(framesIn(P + code))).toEqual(['MOTH']);
    expect(kindsIn(P + code)).toEqual(kinds);
    expect(spritesIn(code)).toMatchObject([{ paletteGuessed: true }]);
  });

  it.each([
    '100/200/1000/300',
    '1.0/1.1/1.10',
    'up/down/left',
    'banana/papaya',
    'abba',
    'a.js/b.js',
  ])('%s is not one, among other code', (rows) => {
    const code = `const CHOICES = ${listOf(rows)};\n${'choose(CHOICES, settings);\n'.repeat(4)}`;
    expect(spritesIn(code)).toEqual([]);
  });
});

describe('a key with no colour', () => {
  const CAR = `const car1 = ['.qq.', 'abba', 'qqqq'], car2 = ['.qq.', 'abba', 'q..q'];\n`;

  it('is reported once a sprite', () => {
    expect(paste(P + CAR).problems).toMatchObject([{ kind: 'no-colour', frame: 0, x: 1, y: 0 }]);
  });

  it.each([
    `draw(car1, { q: team.colour });`,
    `const PAINT = { q: '#fff' };`,
    `function colourOf(key) { return key === 'q' ? tint() : P[key]; }`,
    `function paint(rows, more) { show(rows, { ...P, ...more }); }`,
  ])('is deliberate beside %s', (code) => {
    expect(kindsIn(P + CAR + code)).toEqual([]);
  });

  it('is a slip beside measures, another sprite’s palette, or when it is one cell', () => {
    const typo = `${P}const A = ['.aa.', 'abza', '.aa.'];\n`;
    for (const code of [
      `move({ x: left, z: depth });`,
      `draw(['.zz.', 'z..z'], { z: '#fff' });`,
      `function paint(rows, more) { show(rows, { ...P, ...more }); }`,
    ])
      expect(kindsIn(typo + code), code).toEqual(['no-colour']);
  });
});

describe('in other languages', () => {
  it('rows are sliced, joined, repeated and appended', () => {
    const code = `A = [".aa.", "abba", "a..a"]
B = A[:2] + [".aa."]
C = ["." * 4] * 2 + A[1:-1] + ["ab" + "b."]
D = [*A[:1], "b..b", "bbbb"]
E = []
E.append(".bb.")
E.append("b..b")`;
    expect(framesIn(code, 'a.py')).toEqual({
      A: ['.aa./abba/a..a'],
      B: ['.aa./abba/.aa.'],
      C: ['..../..../abba/abb.'],
      D: ['.aa./b..b/bbbb'],
      E: ['.bb./b..b'],
    });
  });

  it('doubling a list over and over stops', () => {
    const code = `A = [".aa.", "abba"]\n${'B = A + A\nA = B * 999\n'.repeat(200)}`;
    expect(paste(code, 'a.py').notes.join()).toContain('at most 1024 a side');
  });

  it.each([
    ['a.c', `switch (c) {\ncase 'a': return 0xff0000;\ncase 'b': return 0x0000ff;\n}`],
    ['a.lua', `local PAL = { a = {1, 0, 0}, b = {0, 0, 1} }`],
  ])('%s has its own way to write a palette', (path, palette) => {
    const [sprite] = spritesIn(`${palette}\nBAT = {".aa.", "abba"}`, path);
    expect(coloursOf(sprite)).toEqual({ a: '#ff0000', b: '#0000ff' });
  });
});

describe('strings with @', () => {
  it('are rows when their neighbours are', () => {
    const code = `const PAWN = ['    @    ', '   @@@   ', 'A@@@@@@@A', 'A@@@@@@@A'];`;
    expect(Object.keys(framesIn(code))).toEqual(['PAWN']);
  });

  it('are doubtful beside a decoder of another kind', () => {
    const code = `const A = '@@@@IIII@@@@IIII@@'; const bits = A.charCodeAt(0).toString(2);`;
    expect(paste(code).sprites).toMatchObject([{ doubtful: true }]);
  });
});
