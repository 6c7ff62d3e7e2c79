import { describe, expect, test } from 'vitest';
import { parseHex } from './colour.ts';
import { freeKeys } from './keys.ts';
import { mergeNearest } from './merge-colours.ts';
import { sharePalette, unsharePalette } from './palette-sharing.ts';
import { addColour, moveColour, removeColour, setColour, setKey } from './palette.ts';
import { addArt, allArt, newProject } from './project.ts';
import { artOfRows } from './testing.ts';
import { toText } from './text.ts';
import { pixelCounts } from './usage.ts';

const night = { name: 'night', swap: { a: '#000011' } };
const project = addArt(newProject('p'), [
  artOfRows([['abc.']], undefined, { variants: [night] }),
  artOfRows([['ca']]),
]);
const { id } = project.palettes[0];
const texts = (edited) => allArt(edited).map(toText);
const rows = (edited) => texts(edited).map(({ frames }) => frames[0][0]);

describe('edits reach every sprite on the palette', () => {
  test('reordering leaves the text as it was', () => {
    const edited = moveColour(project, id, 1, 3);
    expect(edited.palettes[0].entries.map(({ key }) => key)).toEqual(['b', 'c', 'a']);
    expect(rows(edited)).toEqual(['abc.', 'ca']);
  });

  test('a new key shows in rows and swaps', () => {
    const edited = setKey(project, id, 1, 'Z');
    expect(rows(edited)).toEqual(['Zbc.', 'cZ']);
    expect(texts(edited)[0].variants[0].swap).toEqual({ Z: '#000011' });
  });

  test('a dot can be a key, and a space is then transparent', () => {
    expect(rows(setKey(project, id, 2, '.'))).toEqual(['a.c ', 'ca']);
  });

  test.each([
    ['b', /already/],
    ['', /one character/],
    ['xy', /one character/],
    ['\n', /one character/],
  ])('the key %j is refused', (key, reason) =>
    expect(() => setKey(project, id, 1, key)).toThrow(reason),
  );

  test('a removed colour is replaced, and leaves the swaps', () => {
    expect(rows(removeColour(project, id, 1, 3))).toEqual(['cbc.', 'cc']);
    expect(rows(removeColour(project, id, 1))).toEqual(['.bc.', 'c.']);
    expect(texts(removeColour(project, id, 1))[0].variants[0].swap).toEqual({});
  });

  test('use is counted', () => {
    expect([...pixelCounts(project.sprites).subarray(0, 4)]).toEqual([1, 2, 1, 2]);
  });
});

test('a palette takes 255 colours under distinct keys that need no escaping, and no more', () => {
  let full = project;
  while (full.palettes[0].entries.length < 255) full = addColour(full, id, '#123456');
  expect(new Set(full.palettes[0].entries.map(({ key }) => key)).size).toBe(255);
  expect(freeKeys([], 255).join('')).not.toMatch(/['"`\\<>$. ]/);
  expect(() => addColour(full, id, '#123456')).toThrow(/at most 255/);
});

describe('sharing', () => {
  test('a sprite with its own copy is no longer reached', () => {
    const edited = setColour(unsharePalette(project, project.sprites[1].id), id, 1, '#ffffff');
    expect(texts(edited).map(({ palette }) => palette[0].colour)).toEqual(['#ffffff', '#aa0000']);
  });

  test('joining a palette keeps a swap of a key that is not painted yet', () => {
    const variants = [{ name: 'v', swap: { y: '#111111' } }];
    const both = addArt(project, [
      artOfRows([['x']], { x: '#0000cc', y: '#555555' }, { variants }),
    ]);
    expect(texts(sharePalette(both, both.sprites[2].id, id))[2].variants).toEqual(variants);
  });

  test('joining a palette keeps the picture, and keeps twin colours apart', () => {
    const colours = { x: '#0000cc', y: '#0000cc', a: '#777777', u: '#888888' };
    const variants = [{ name: 'v', swap: { x: '#111111' } }];
    const both = addArt(project, [artOfRows([['xya']], colours, { variants })]);
    const joined = sharePalette(both, both.sprites[2].id, id);
    expect(joined.palettes).toHaveLength(1);
    expect(texts(joined)[2]).toMatchObject({
      frames: [['cyd']],
      variants: [{ swap: { c: '#111111' } }],
    });
    expect(joined.palettes[0].entries.slice(3)).toEqual([
      { key: 'y', colour: '#0000cc' },
      { key: 'd', colour: '#777777' },
    ]);
  });
});

test('the nearest colours merge into the commoner, unless a variant parts them', () => {
  const colours = { a: '#ff0000', b: '#fa0000', c: '#0000ff', d: '#0000e0' };
  const merged = (variants) => {
    const art = artOfRows([['abbcd']], colours, { variants });
    return toText({ ...art, sprite: mergeNearest(art, 3) }).frames[0][0];
  };
  expect(merged([])).toBe('bbbcd');
  expect(merged([{ name: 'v', swap: { a: '#ffffff' } }])).toBe('abbcc');
});

test('hex is read as people type it', () => {
  expect([' #F80 ', 'ff8800', '#ff8800FF', '#f808'].map(parseHex)).toEqual([
    '#ff8800',
    '#ff8800',
    '#ff8800',
    '#ff880088',
  ]);
  expect(['', '#ff880', 'orange'].map(parseHex)).toEqual([undefined, undefined, undefined]);
});
