import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { coloursOf, framesIn, paste, spritesIn } from '../../testing.ts';
import { framed, opened } from '../../write/testing.ts';
import { shown, withBomAndCrlf } from '../testing.ts';

const LAMP = `/* XPM */
static const char *lamp_xpm[] = {
"5 4 4 1",
"  c None",
"y c #FFCC00",
"w c white",
"g c gray50",
/* pixels */
"  y  ",
" ywy ",
"yyyyy",
"  g  "
};
`;

const lamp = (text = LAMP) => opened({ 'lamp.xpm': text });
const plus = ({ found }, key, colour) => ({ palette: [...found.text.palette, { key, colour }] });

it.each([
  ['lamp.xpm', 'lamp'],
  ['icons.h', 'lamp_xpm'],
  [undefined, 'lamp_xpm'],
])('reads the lamp in %s', (path, name) => {
  for (const text of [LAMP, withBomAndCrlf(LAMP)]) {
    expect(framesIn(text, path)).toEqual({ [name]: ['  y  / ywy /yyyyy/  g  '] });
    expect(coloursOf(spritesIn(text, path)[0])).toEqual({
      y: '#ffcc00',
      w: '#ffffff',
      g: '#7f7f7f',
    });
  }
});

it.each([
  ['c green', '#00ff00'],
  ['c Light Slate Grey', '#778899'],
  ['c gray9', '#171717'],
  ['c SteelBlue3', '#4f94cd'],
  ['c #FFFF80800000', '#ff8000'],
  ['s sky m white\tc light blue', '#add8e6'],
  ['m black', '#000000'],
  ['s mask c NONE', null],
])('reads “%s”', (pairs, colour) => {
  const [sprite] = spritesIn(`char *a[] = {"2 1 2 1", "c ${pairs}", ". c red", "c."};`, 'a.h');
  expect(shown(sprite.text)).toEqual([[colour, '#ff0000']]);
});

it('leaves the other grids of a header alone, and a viewBox in a script', () => {
  const text = `${LAMP}const char *MOTH[] = { "a..a", ".aa.", "a..a" };`;
  expect(Object.keys(framesIn(text, 'a.h')).sort()).toEqual(['MOTH', 'lamp_xpm']);
  expect(framesIn(`svg("0 0 24 24", "none");\nconst a = ['.aa.', 'abba'];`)).toHaveProperty('a');
});

it('says what is wrong with an image', () => {
  const cut = paste(LAMP.replace('"yyyyy",\n', ''), 'lamp.xpm');
  expect([cut.sprites, cut.notes]).toEqual([[], [expect.stringContaining('there are 7')]]);
  const { problems } = paste(LAMP.replace('white', 'whiteish'), 'lamp.xpm');
  expect(problems).toMatchObject([{ kind: 'no-colour', line: 10 }]);
});

it('has a note for an image past a limit, and a problem for a broken one', () => {
  const keys = Array.from({ length: 256 }, (_, at) => at.toString(16).padStart(2, '0'));
  const strings = ['256 1 256 2', ...keys.map((key) => `${key} c #0000${key}`), keys.join('')];
  const text = `/* XPM */\nchar *blues[] = {\n"${strings.join('",\n"')}"};`;
  const message = 'blues was left out. That needs 256 colours; a palette holds at most 255';
  expect(paste(text, 'blues.xpm')).toMatchObject({
    sprites: [],
    notes: [`${message}.`],
  });
  expect(paste(text, 'blues.xpm').damage).toBeUndefined();
  expect(paste(LAMP.replace('"yyyyy",\n', ''), 'lamp.xpm').damage).toMatchObject([
    { line: 2, message: expect.stringContaining('there are 7') },
  ]);
});

it('paints and recolours in the file’s own spelling', () => {
  const { write, found } = lamp();
  expect(write(framed('  y  / ywy /yy yy/  gg '))).toBe(
    LAMP.replace('yyyyy', 'yy yy').replace('  g  ', '  gg '),
  );
  const colours = ['#abcdef', '#ff0000', '#123abc'];
  const palette = found.text.palette.map(({ key }, at) => ({ key, colour: colours[at] }));
  expect(write({ palette })).toBe(
    LAMP.replace('#FFCC00', '#ABCDEF').replace('white', 'red').replace('gray50', '#123ABC'),
  );
  expect(() => write(plus({ found }, 'r', '#ff000080'))).toThrow('partly transparent');
});

it.each([(text) => text, withBomAndCrlf])('the header follows a new colour and size', (saved) => {
  const text = LAMP.replace('[]', '[9]').replace('5 4 4 1', '5 4 4 1 2 3');
  const file = lamp(saved(text));
  const edit = { ...plus(file, 'r', '#aa0000'), ...framed('r     /   y  /  ywy / yyyyy/   g  ') };
  expect(file.write(edit, { offset: { x: 1, y: 1 } })).toBe(
    saved(
      text
        .replace('[9]', '[11]')
        .replace('5 4 4 1 2 3', '6 5 5 1 3 4')
        .replace('gray50",', 'gray50",\n"r c #AA0000",')
        .replace(/" {2}y {2}"[^]*"/, '"r     ",\n"   y  ",\n"  ywy ",\n" yyyyy",\n"   g  "'),
    ),
  );
});

it('erasing an opaque image adds None', () => {
  const { write } = lamp('char *a[] = {"2 2 2 1", ".\tc red", "o\tc blue", ".o", "o."};');
  expect(write(framed('.o/o_'))).toBe(
    'char *a[] = {"2 2 3 1", ".\tc red", "o\tc blue", " \tc None", ".o", "o "};',
  );
});

/** Keys, quotes and backslashes among them, as C spells them. */
const KEYS = [...Array(95).keys()].map((at) => String.fromCharCode(32 + at));
const inC = (text) => `"${text.replace(/["\\]/g, '\\$&')}"`;
const hex = (number) => `#${number.toString(16).padStart(6, '0')}`;

const grid = (width, height) =>
  fc.array(fc.array(fc.nat(99), { minLength: width, maxLength: width }), {
    minLength: height,
    maxLength: height,
  });
const side = fc.integer({ min: 1, max: 11 });
const picture = fc.tuple(side, side).chain(([width, height]) => grid(width, height));
const edits = fc.record({
  keys: fc.oneof(fc.shuffledSubarray(KEYS, { minLength: 2, maxLength: 9 }), fc.constant(KEYS)),
  length: fc.integer({ min: 1, max: 3 }),
  hasClear: fc.boolean(),
  before: picture,
  after: fc.option(picture),
  offset: fc.record({ x: fc.integer({ min: -3, max: 3 }), y: fc.integer({ min: -3, max: 3 }) }),
  isWindows: fc.boolean(),
});

/** Makes an image, paints it with its own, a changed and a new colour, and gives the new text. */
function edited({ keys: letters, length, hasClear, before, after, offset, isWindows }, name) {
  const keys = letters.map((key) => key.padStart(length, letters[0]));
  const strings = [
    `${before[0].length} ${before.length} ${keys.length} ${length}`,
    ...keys.map((key, at) => `${key} c ${hasClear && at === 0 ? 'None' : hex(at * 999)}`),
    ...before.map((row) => row.map((at) => keys[at % keys.length]).join('')),
  ];
  const text = `static const char *${name}[] = {\n${strings.map(inC).join(',\n')}\n};\n`;
  const { found, write } = opened({ 'a.h': isWindows ? withBomAndCrlf(text) : text });
  const [first, ...rest] = found.text.palette;
  const palette = [{ ...first, colour: '#fedcba' }, ...rest, { key: 'ж', colour: '#c0ffee' }];
  const brushes = ['ю', ...palette.map(({ key }) => key).toReversed()];
  const rows = (after ?? before).map((row) =>
    row.map((at) => brushes[at % brushes.length]).join(''),
  );
  const wanted = { ...found.text, palette, frames: [rows] };
  return { text: write(wanted, { offset }), pixels: shown(wanted) };
}

it('any edit reads back as it was made', () => {
  fc.assert(
    fc.property(edits, (edit) => {
      const { text, pixels } = edited(edit, 'art');
      expect(shown(paste(text, 'a.h').sprites[0].text)).toEqual(pixels);
      expect(/(?<!\r)\n/.test(text)).toBe(!edit.isWindows);
    }),
  );
});

const DECODER = String.raw`
#include <stdio.h>
#include <string.h>
static void show(const char **xpm, int count) {
  int w, h, colours, size;
  char colour[16];
  sscanf(xpm[0], "%d %d %d %d", &w, &h, &colours, &size);
  if (count != 1 + colours + h) puts("miscounted");
  for (int y = 0; y < h; y++) {
    const char *row = xpm[1 + colours + y];
    if ((int)strlen(row) != w * size) puts("uneven");
    for (int x = 0; x < w; x++)
      for (int c = 1; c <= colours; c++)
        if (!strncmp(xpm[c], row + x * size, size) && sscanf(xpm[c] + size, " c %s", colour))
          puts(colour);
  }
}
`;

it('edited images compile, and give the painted pixels', () => {
  const images = fc.sample(edits, 40).map((edit, at) => edited(edit, `art${at}`));
  const folder = mkdtempSync(join(tmpdir(), 'gridling-xpm-'));
  try {
    images.forEach(({ text }, at) => writeFileSync(join(folder, `${at}.h`), text));
    const includes = images.map((_, at) => `#include "${at}.h"\n`).join('');
    const calls = images.map((_, at) => `show(art${at}, sizeof art${at} / sizeof *art${at});`);
    writeFileSync(join(folder, 'a.c'), `${DECODER}${includes}int main(void) {${calls.join('')}}`);
    execFileSync('cc', ['-w', 'a.c', '-o', 'show'], { cwd: folder });
    const printed = execFileSync(join(folder, 'show'), { encoding: 'utf8' });
    expect(printed.trim().toLowerCase().split('\n')).toEqual(
      images.flatMap(({ pixels }) => pixels.flat().map((colour) => colour ?? 'none')),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});
