import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newLayer } from '../model/sprite.ts';
import { arbitraryArt } from '../model/testing.ts';
import { toText } from '../model/text.ts';
import { symmetryOf } from './symmetry.ts';
import {
  arbitraryLayout,
  drawnFrames,
  entriesOf,
  exported,
  plainFrames,
  run,
  slime,
} from './testing.ts';

const someArts = fc.array(arbitraryArt(), { minLength: 1, maxLength: 3 });

describe('the text', () => {
  it('leaves out defaults', () => {
    expect(exported([slime([['.g', 'kg']])])).toEqual({
      extension: 'js',
      notes: [],
      text: `const SLIME = {
  name: 'slime',
  palette: { g: '#5ac54f', k: '#14141a' },
  frames: [
    [
      '.g',
      'kg',
    ],
  ],
};
`,
    });
  });

  it('states every setting, with halves, shared rows and a constant for each frame', () => {
    const art = slime(
      [
        ['.ggg.', 'gkgkg', 'g...g'],
        ['.ggg.', 'gkgkg', '.g.g.'],
      ],
      {
        durations: [1, 2],
        clips: [{ name: 'walk', from: 0, to: 1, playback: 'pingpong' }],
        look: { outline: '#14141a', scale: 2, particles: ['#5ac54f'] },
        variants: [{ name: 'deep blue', swap: { g: '#5599ff' }, fps: 4, look: { outline: null } }],
      },
    );
    expect(exported([art], { constants: true, half: true, sharedRows: true }).text).toBe(
      `const mirror = (rows) => rows.map((row) => row + [...row].reverse().slice(1).join(''));

const SLIME_TOP = [
  '.gg',
  'gkg',
];

const SLIME_A = mirror([
  ...SLIME_TOP,
  'g..',
]);

const SLIME_B = mirror([
  ...SLIME_TOP,
  '.g.',
]);

const SLIME = {
  name: 'slime',
  palette: { g: '#5ac54f', k: '#14141a' },
  fps: 8,
  durations: [1, 2],
  clips: {
    walk: { from: 0, to: 1, playback: 'pingpong' },
  },
  outline: '#14141a',
  scale: 2,
  particles: ['#5ac54f'],
  variants: {
    'deep blue': { swap: { g: '#5599ff' }, fps: 4, outline: null },
  },
  frames: [SLIME_A, SLIME_B],
};
`,
    );
  });

  it('writes a shared palette once', () => {
    const art = slime([['g']]);
    const { text } = exported([art, { ...art, sprite: { ...art.sprite, name: 'bat' } }]);
    expect(text.match(/#5ac54f/g)).toHaveLength(1);
    expect(run(text)('SLIME.palette === PALETTE && BAT.palette === PALETTE')).toBe(true);
  });

  it('writes a body once, though it bobs and only some frames share their legs', () => {
    const body = ['gggg', 'gkkg', 'kggk'];
    const art = slime([
      [...body, 'g..g', 'k..k'],
      [...body, 'g..g', '.kk.'],
      ['....', ...body, 'kkkk'],
    ]);
    const { text } = exported([art], { sharedRows: true });
    expect(body.map((row) => text.split(row).length - 1)).toEqual([1, 1, 1]);
  });

  it.each([
    ['blueSlime', 'BLUE_SLIME'],
    ['class', 'CLASS'],
    ['json', 'JSON_SPRITE'],
    ['8 ball', 'SPRITE_8_BALL'],
    ['épée', 'EPEE'],
    ['👾', 'SPRITE'],
    ['a"b</script>', 'A_B_SCRIPT'],
  ])('calls %s %s', (name, constant) => {
    expect(run(exported([slime([['g']], { name })]).text)(`${constant}.name`)).toBe(name);
  });

  it('does not let a swap of a removed key colour the blank', () => {
    const art = slime([['.g']], { variants: [{ name: 'odd', swap: { '.': '#ff0000' } }] });
    expect(exported([art]).text).toContain('odd: { swap: {} }');
  });
});

describe('notes', () => {
  it('name hidden layers, keys with no colour and sprites that have no half', () => {
    const { sprite, palette } = slime([['gx']], { palette: entriesOf({ g: '#00ff00', x: null }) });
    const layers = [...sprite.layers, { ...newLayer('Sketch'), hidden: true }];
    const frames = sprite.frames.map((frame) => ({ ...frame, cels: [...frame.cels, 'sketch'] }));
    const cels = { ...sprite.cels, sketch: Uint8Array.of(2, 1) };
    const art = { sprite: { ...sprite, layers, frames, cels }, palette };
    const { text, notes } = exported([art], { half: true });
    expect(text).toContain("'gx'");
    expect(notes).toEqual([
      'Not symmetric in every frame, so written in full: slime.',
      'Hidden layers are left out of slime.',
      'Keys with no colour are drawn transparent: “x”.',
    ]);
  });

  it('say when a repeated variant name is numbered', () => {
    const variants = ['blue', 'blue', 'blue2'].map((name) => ({ name, swap: {} }));
    const { text, notes } = exported([slime([['g']], { variants })]);
    expect(run(text)('Object.keys(SLIME.variants)')).toEqual(['blue', 'blue3', 'blue2']);
    expect(notes).toEqual(['Variants or clips that repeat a name are numbered in slime.']);
  });

  it('stay short for many sprites', () => {
    const arts = [...'abcdefg'].map((name) => slime([['g.']], { name }));
    expect(exported(arts, { half: true }).notes[0]).toMatch(/: a, b, c, d and 3 more\.$/);
  });
});

it('finds symmetry only when every frame has it', () => {
  expect(symmetryOf(slime([['gkg'], ['.g.']]).sprite)).toBe('column');
  expect(symmetryOf(slime([['gkkg']]).sprite)).toBe('edge');
  expect(symmetryOf(slime([['gkg'], ['gg.']]).sprite)).toBeUndefined();
});

it('gives back names and rows in every layout, and the same data as JSON', () => {
  fc.assert(
    fc.property(someArts, arbitraryLayout, (arts, layout) => {
      const script = exported(arts, { ...layout, standalone: true }).text;
      const json = exported(arts, { ...layout, standalone: true, language: 'json' }).text;
      const sprites = [JSON.parse(json)].flat();
      expect(run(script)('JSON.stringify(ALL_SPRITES)')).toBe(JSON.stringify(sprites));
      expect(script + json).not.toMatch(/<\/script|<!--|[\u2028\u2029]/i);
      arts.map(toText).forEach(({ name, frames, variants }, at) => {
        expect(sprites[at]).toMatchObject({ name, frames });
        const variantNames = Object.keys(sprites[at].variants ?? {});
        expect(variantNames.sort()).toEqual(variants.map((variant) => variant.name).sort());
      });
    }),
  );
});

it('draws exactly the pixels with drawSprite', () => {
  const format = fc.constantFrom('grid', 'game');
  fc.assert(
    fc.property(someArts, arbitraryLayout, format, (arts, layout, format) => {
      const { text } = exported(arts, { ...layout, format, standalone: true });
      const expected = arts.flatMap((art) => plainFrames(art));
      expect(drawnFrames(text, expected)).toEqual(expected);
    }),
  );
});
