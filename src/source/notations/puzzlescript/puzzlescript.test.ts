import fc from 'fast-check';
import { expect, it } from 'vitest';
import { coloursOf, framesIn, paste, spritesIn } from '../../testing.ts';
import { refusalsOf } from '../../write/allowed.ts';
import { idsIn, shown, spriteOf, withBomAndCrlf } from '../testing.ts';

const LAMP = 'Lamp L\nyellow white #886644\n..0..\n.010.\n00000\n..2..\n.22..\n';
const ROWS = '..0../.010./00000/..2../.22..';

const game = (objects = `Background\ndarkblue\n\n${LAMP}`, prelude = '') => `title Bob's lamp
${prelude}
========
OBJECTS
========

${objects}
=======
LEGEND
=======
. = Background
0 = Lamp

COLLISIONLAYERS
Background
Lamp

LEVELS
${'.0.0.\n'.repeat(5)}`;

it('names a bracket that is never closed, if it hides objects', () => {
  const { sprites, damage } = paste(game(`Wall\nred\n\n (old (one)\n${LAMP}`), 'a.txt');
  expect(sprites.map(({ id }) => id)).toEqual(['Wall']);
  expect(damage).toEqual([
    { line: 10, column: 2, message: expect.stringContaining('“(” on line 10 is never closed') },
  ]);
  expect(paste(`${game()}message Lost :(`, 'a.txt').damage).toBeUndefined();
});

it.each(['a.txt', 'a.puzzlescript', 'a.ps', undefined])(
  'reads objects and no levels in %s',
  (path) => {
    for (const text of [game(), withBomAndCrlf(game())]) {
      const square = Array(5).fill('00000').join('/');
      expect(framesIn(text, path)).toEqual({ Background: [square], Lamp: [ROWS] });
      expect(spritesIn(text, path).map(coloursOf)).toEqual([
        { 0: '#1b2632' },
        { 0: '#f7e26b', 1: '#ffffff', 2: '#886644' },
      ]);
    }
  },
);

it('reads one pasted object', () => {
  expect(framesIn(LAMP)).toEqual({ Lamp: [ROWS] });
  expect(coloursOf(spritesIn(LAMP)[0])[0]).toBe('#f7e26b');
});

it.each([
  ['color_palette MasterSystem', '#ffff55'],
  ['color_palette 14', '#fbd524'],
  ['color_palette unheard_of', '#f7e26b'],
  ['(color_palette 1)', '#f7e26b'],
])('follows “%s”', (prelude, yellow) => {
  expect(coloursOf(spritesIn(game(LAMP, prelude))[0])[0]).toBe(yellow);
});

it('steps over comments, and takes a number for a name', () => {
  const noted = LAMP.replace('L\n', 'L\n(lit (or\n\nnot))\n').replace('00000', '00000 (rim)');
  const objects = `(${LAMP.replace('Lamp', 'Old')})\n${noted}1\nRed\n\n22\nGray\nGhost\ntransparent\n`;
  expect(idsIn({ 'a.txt': game(objects) })).toEqual(['Lamp', '1', '22']);
  expect(framesIn(game(objects)).Lamp).toEqual([ROWS]);
});

it('takes rows that stand a line below their colours', () => {
  expect(framesIn(game(LAMP.replace('44\n', '44\n\n')))).toEqual({ Lamp: [ROWS] });
});

it('parts colours that have no space between them', () => {
  const [sprite] = spritesIn(game(LAMP.replace('yellow white #886644', 'reddarkred#864')));
  expect(coloursOf(sprite)).toEqual({ 0: '#be2633', 1: '#732930', 2: '#886644' });
});

it('reports a digit that has no colour', () => {
  const { problems } = paste(game(LAMP.replace('.010.', '.070.')));
  expect(problems).toMatchObject([{ kind: 'no-colour', line: 10 }]);
});

it('writes colours by the game’s names where it has them', () => {
  const text = game(LAMP.replace('yellow', 'Yellow'));
  const { write, painted } = spriteOf('a.txt', text, 'Lamp');
  const colours = { 0: '#732930', 1: '#123456', 2: '#886644', z: '#1d57f7' };
  const palette = Object.entries(colours).map(([key, colour]) => ({ key, colour }));
  expect(write({ palette, ...painted([0, 0, 'z']) })).toBe(
    text.replace('Yellow white #886644\n..0..', 'DarkRed #123456 #886644 Blue\n3.0..'),
  );
});

it.each([(text) => text, withBomAndCrlf])(
  'a plain square gets rows when it is painted',
  (saved) => {
    const text = game('  Wall\n  brown (stone)\n');
    const { write, painted, found } = spriteOf('a.txt', saved(text), 'Wall');
    const palette = [...found.text.palette, { key: 'k', colour: '#000000' }];
    const rows = ['1000.', '00000', '00000', '00000', '00000'].map((row) => `\n  ${row}`).join('');
    expect(write({ palette, ...painted([0, 0, 'k'], [4, 0, '.']) })).toBe(
      saved(text.replace('brown (stone)', `brown black (stone)${rows}`)),
    );
    expect(write({ palette: [{ key: '0', colour: '#be2633' }] })).toBe(
      saved(text.replace('brown', 'red')),
    );
  },
);

it('keeps to 5×5 and ten colours, with the reasons', () => {
  const full = LAMP.replace('#886644', `${'red '.repeat(7)}transparent`);
  expect(refusalsOf(spriteOf('a.txt', game(full), 'Lamp').found)).toMatchObject({
    resize: expect.stringContaining('5×5'),
    newKeys: expect.stringContaining('10 colours'),
  });
  const { write } = spriteOf('a.txt', game(LAMP.replace('.22..\n', '')), 'Lamp');
  expect(write({ frames: [ROWS.split('/')] })).toBe(game(LAMP));
});

it('any edit reads back, at a fork’s size too, and touches only its object', () => {
  const edits = fc.constantFrom(5, 7, 9).chain((size) => {
    const rowsOf = (keys) => {
      const cells = fc.array(fc.constantFrom(...keys), { minLength: size, maxLength: size });
      const row = cells.map((all) => all.join(''));
      return fc.array(row, { minLength: size, maxLength: size });
    };
    return fc.tuple(rowsOf('.012'), rowsOf('.02n'), fc.nat(0xffffff), fc.boolean());
  });
  fc.assert(
    fc.property(edits, ([before, after, number, isWindows]) => {
      const objects = `Cat\nred transparent #fff\n${before.join('\n')}\n\nDog\nblue\n`;
      const plain = game(objects, `sprite_size ${before.length}`);
      const text = isWindows ? withBomAndCrlf(plain) : plain;
      const { write, found } = spriteOf('a.txt', text, 'Cat');
      const colour = `#${number.toString(16).padStart(6, '0')}`;
      const palette = [...found.text.palette, { key: 'n', colour }];
      const wanted = { ...found.text, palette, frames: [after] };
      const written = write(wanted);
      expect(shown(paste(written).sprites[0].text)).toEqual(shown(wanted));
      expect(written.replace(/#fff[^]*(?=Dog)/, '')).toBe(text.replace(/#fff[^]*(?=Dog)/, ''));
    }),
    { numRuns: 50 },
  );
});
