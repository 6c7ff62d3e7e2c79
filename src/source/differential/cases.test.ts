import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { SpriteText } from '../../model/text.ts';
import type { Colour } from '../../model/types.ts';
import { SourceSet } from '../source-set.ts';
import { refusalsOf } from '../write/allowed.ts';
import { inOrder, writeSprite } from '../write/write.ts';
import { play } from './testing.ts';

const FIXTURES = 'e2e/fixtures';

const fixture = (folder: string) =>
  Object.fromEntries(
    readdirSync(`${FIXTURES}/${folder}`).map((name) => [
      name.replace(/\.txt$/, ''),
      readFileSync(`${FIXTURES}/${folder}/${name}`, 'utf8'),
    ]),
  );

/** Some files, whose sprites in `path` can be edited one after another. */
function project(
  files: Record<string, string>,
  path = Object.keys(files)[0]!,
  sources = new SourceSet(),
) {
  const put = (texts: Iterable<[string, string]>) =>
    sources.update(
      Array.from(texts, ([file, text]) => ({ path: file, text })),
      [],
    );
  put(Object.entries(files));
  const listed = () => sources.readingOf(path).sprites.filter(({ doubtful }) => !doubtful);
  const sprite = (name: string) => listed().find(({ text }) => text.name === name)!;
  const edit = (name: string, change: (text: SpriteText) => Partial<SpriteText>) => {
    const found = sprite(name);
    const changed = writeSprite(
      sources,
      path,
      found,
      inOrder(found, { ...found.text, ...change(found.text) }),
    );
    put(changed);
    return Object.fromEntries(changed);
  };
  return { listed, sprite, edit, fork: () => project(files, path, sources.fork()) };
}

const recolouring = (old: Colour, colour: Colour) => (text: SpriteText) => ({
  palette: text.palette.map((entry) => (entry.colour === old ? { ...entry, colour } : entry)),
});

const swapping = (name: string, key: string, colour: Colour) => (text: SpriteText) => ({
  variants: text.variants!.map((each) =>
    each.name === name ? { ...each, swap: { ...each.swap, [key]: colour } } : each,
  ),
});

describe('a lone grid that is wholly erased', () => {
  const game = (rows: string, top: string, colour: string) => `${top}
const hero = ${rows}, ctx = document.getElementById('view').getContext('2d');
for (let y = 0; y < 4; y++) for (let x = 0; x < 4; x++) {
  const ink = ${colour};
  if (ink) { ctx.fillStyle = ink; ctx.fillRect(x, y, 1, 1); }
}`;
  const spelled = (rows: readonly string[], empty: string, ink: string) =>
    `[${rows.map((row) => `[${row.replace(/./g, (key) => `${key === '.' ? empty : ink},`)}]`)}]`;
  const [RING, ERASED] = [['.11.', '1..1', '1..1', '.11.'], Array<string>(4).fill('....')];
  const afresh = (text: string) => project({ 'a.js': text });
  const erased = (text: string) =>
    afresh(afresh(text).edit('hero', () => ({ frames: [ERASED] }))['a.js']!);

  it.each(
    ['', 'null', 'undefined', 'false', '-1'].flatMap((empty) => [
      [empty, '1'],
      [empty, "'r'"],
    ]),
  )('keeps its size and colours where its cells are “%s” and %s', (empty, ink) => {
    const gameOf = (rows: readonly string[]) =>
      game(spelled(rows, empty, ink), `const INKS = { ${ink}: '#ff0000' };`, 'INKS[hero[y][x]]');
    const key = ink.replaceAll("'", '');
    const { sprite, edit } = erased(gameOf(RING));
    expect(sprite('hero')).toMatchObject({
      basis: 'traced',
      text: { frames: [ERASED], palette: [{ key, colour: '#ff0000' }] },
    });
    const dot = ERASED.with(1, `.${key}..`);
    expect(edit('hero', () => ({ frames: [dot] }))).toEqual({ 'a.js': gameOf(dot) });
  });

  it('gains no colour where its cells were the colours', () => {
    const { sprite } = erased(game(spelled(RING, 'null', "'#ff0000'"), '', 'hero[y][x]'));
    expect(sprite('hero').text).toMatchObject({ frames: [ERASED], palette: [] });
  });
});

describe('a colour that the code cannot hold', () => {
  it('is the nearest of three digits in a joined palette', () => {
    const files = fixture('writing/stall-icons');
    expect(project(files, 'icons.js').edit('plum', recolouring('#8822aa', '#3a7bd5'))).toEqual({
      'draw.js': files['draw.js']!.replace("'82a'", "'37d'"),
    });
  });

  const game = (
    ink: string,
    style: string,
  ) => `const INKS = { a: ${ink}, b: ${ink.replace(/f/g, 'e')} };
const moth = ['a..a', 'abba', '.bb.', 'a..a'], ctx = document.getElementById('view').getContext('2d');
moth.forEach((row, y) => [...row].forEach((key, x) => {
  const ink = INKS[key];
  if (ink) { ctx.fillStyle = ${style}; ctx.fillRect(x, y, 1, 1); }
}));`;

  it.each([
    ["'#f00'", 'ink', '#3a7bd5', '#3a7bd5'],
    ["'#f00'", 'ink', '#3a7bd580', '#3a7bd580'],
    ["'f00'", "'#' + ink.slice(0, 3)", '#3a7bd5', '#3377dd'],
    ["'#f00'", "ink + 'f'", '#3a7bd5', '#3377dd'],
    ["'#ff0000'", "ink + 'ff'", '#3a7bd580', '#3a7bd5'],
    ['0xff0000', "'#' + ink.toString(16).padStart(6, '0')", '#3a7bd580', '#3a7bd5'],
    ['[255, 0, 0]', '`rgb(${ink})`', '#3a7bd580', '#3a7bd5'],
  ] as const)(
    'goes by the code that reads %s as %s: %s is drawn as %s',
    async (ink, style, asked, drawn) => {
      const { edit, sprite } = project({ 'game.js': game(ink, style) });
      const screen = await play('game.js', edit('moth', recolouring('#ff0000', asked))['game.js']!);
      expect([screen.get('0,0'), sprite('moth').text.palette[0]!.colour]).toEqual([drawn, drawn]);
    },
  );
});

describe("a variant's colour", () => {
  const files = fixture('reading/pond-patrol');
  const art = files['art.js']!;

  it.each([
    ['frog', 'frogBlue', 'g', ["swap: { g: '#5a9cf0'", "swap: { g: '#123456'"]],
    ['frog', 'frogBlue', 'd', ["G: '#b4d8ff' }", "G: '#b4d8ff', d: '#123456' }"]],
    ['berry', 'berryEaten', 'r', ["{ r: '#30284a'", "{ r: '#123456'"]],
    ['lantern', 'lanternLit', 'b', ["{ c: '#fff2a8' }", "{ c: '#fff2a8', b: '#123456' }"]],
  ] as const)('is written in its own swap: %s, %s, %s', (name, variant, key, [old, code]) => {
    const { listed, edit } = project(files, 'art.js');
    const own = listed().find(({ text }) => text.name.toLowerCase() === name)!.text.name;
    expect(edit(own, swapping(variant, key, '#123456'))).toEqual({
      'art.js': art.replace(old, code),
    });
  });

  it('never reaches the renderer, the sprite or another variant', () => {
    const { fork, listed: atFirst } = project(files, 'art.js');
    const all = atFirst().map(({ text }) => text);
    const edits = all.flatMap(({ name, variants = [], palette, frames }) =>
      variants.flatMap((variant) =>
        palette
          .filter(({ key }) => frames.join().includes(key))
          .map(({ key }) => [name, variant.name, key] as const),
      ),
    );
    expect(edits.length).toBeGreaterThan(12);
    for (const [name, variant, key] of edits) {
      const { edit, listed } = fork();
      const change = swapping(variant, key, '#123456');
      let changed: Record<string, string>;
      try {
        changed = edit(name, change);
      } catch (error) {
        // All the ducks have their beaks and eyes from one call.
        expect(`${name} ${variant} ${key} ${error}`).toMatch(
          /^DUCKS \w+ [ye] Refusal.*one variant alone/,
        );
        continue;
      }
      expect(Object.keys(changed)).toEqual(['art.js']);
      expect(
        listed().map(({ text }) => text),
        `${name} ${variant} ${key}`,
      ).toEqual(all.map((text) => (text.name === name ? { ...text, ...change(text) } : text)));
    }
  });
});

it.each(['.', 'k', 'w'])('keeps sprites and frames whose every pixel becomes “%s”', (key) => {
  const { edit, listed } = project({
    'erase.js': readFileSync(`${FIXTURES}/writing/erase.js.txt`, 'utf8'),
  });
  const flood = ({ frames }: SpriteText) => ({
    frames: frames.with(
      -1,
      frames[0]!.map((row) => key.repeat(row.length)),
    ),
  });
  for (const name of ['WALK', 'TREE']) edit(name, flood);
  const flooded = Array(6).fill(key.repeat(8));
  expect(listed().map(({ text }) => [text.name, text.frames.length, text.frames.at(-1)])).toEqual([
    ['WALK', 2, flooded],
    ['TREE', 1, flooded],
  ]);
});

it('shows run lengths as the game draws them, and says why they take no edit', async () => {
  const text = `const INKS = ['#14141b', '#d9434f', '#eceef2'];
const heart = [1,0, 1,1, 1,0, 1,1, 1,0, 2,1, 1,2, 2,1, 5,1, 1,0, 3,1, 1,0, 2,0, 1,1, 2,0];
const ctx = document.getElementById('view').getContext('2d');
for (let i = 0, at = 0; i < heart.length; i += 2)
  for (let n = 0; n < heart[i]; n++, at++) {
    ctx.fillStyle = INKS[heart[i + 1]];
    ctx.fillRect(at % 5, Math.floor(at / 5), 1, 1);
  }`;
  const { sprite, edit } = project({ 'game.js': text });
  const { frames, palette } = sprite('heart').text;
  const colours = [...frames[0]!.join('')].map(
    (key) => palette.find((entry) => entry.key === key)?.colour,
  );
  expect([frames[0]!.length, colours]).toEqual([5, [...(await play('game.js', text)).values()]]);
  expect(refusalsOf(sprite('heart')).pixels).toContain('in runs');
  expect(() => edit('heart', () => ({ frames: [frames[0]!.toReversed()] }))).toThrow('in runs');
});
