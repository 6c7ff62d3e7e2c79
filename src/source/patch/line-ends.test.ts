import { describe, expect, it } from 'vitest';
import type { SpriteText } from '../../model/text.ts';
import { isSourceText } from '../files/source-paths.ts';
import { opened } from '../write/testing.ts';
import type { EditedSprite } from '../write/write.ts';

type Edit = (text: SpriteText) => [Partial<SpriteText>, Partial<EditedSprite>?];

const taller: Edit = ({ frames }) => [{ frames: frames.map((rows) => [...rows, rows[0]!]) }];
const longer: Edit = ({ frames }) => [
  { frames: [...frames, frames[0]!.toReversed()] },
  { frameSources: [...frames.keys(), undefined] },
];
const dotted =
  (key: string): Edit =>
  ({ frames: [rows] }) => [{ frames: [rows!.with(-1, key + rows!.at(-1)!.slice(1))] }];

const PUZZLE =
  'OBJECTS\n\nWall\nred\n\n(a lamp)\nLamp\nyellow white\n..0..\n.010.\n00000\n..1..\n.11..\n';
const XPM =
  'char *lamp[] = { // lit\n"3 2 2 1", // size\n". c None",\n"y c #ffcc00",\n".y.",\n"yyy"\n};\n';
const ROWS = "  '.aa.', # top\n  'a..a',\n  'aaaa',\n  'a..a',\n";
const SCRIPT = ROWS.replace('#', '//');

const CASES: [path: string, text: string, Edit][] = [
  ['a.txt', PUZZLE, dotted('.')],
  ['a.pzl', PUZZLE, dotted('.')],
  ['a.p8', 'pico-8 cartridge //\n__lua__\n-- lit\nspr(0)\n__gfx__\n0aa0\n__map__\n', dotted('7')],
  ['a.xpm', XPM, taller],
  ['a.h', XPM, taller],
  [
    'a.ino',
    '#include <Arduboy2.h>\n// lit\nconst uint8_t lamp[] = {\n  4, 8,\n  0x18, 0x7e,\n  0x7f, 0x18,\n};\n',
    longer,
  ],
  ['a.py', `INKS = {'a': (255, 0, 0)}\nMOTH = [\n${ROWS}]\n`, taller],
  ['a.js', `const INKS = { a: '#f00' };\nconst MOTH = [\n${SCRIPT}];\n`, taller],
  ['a.js', `// wings\nconst MOTH_1 = [\n${SCRIPT}];\n\nconst MOTH_2 = [\n${SCRIPT}];\n`, longer],
];

describe.each(['\r', '\r\n'])('lines that end in %j', (end) => {
  it.each(CASES)('read as with LF, and are kept by an edit: %s', (path, text, edit) => {
    const [clean, saved] = [text, text.replaceAll('\n', end)].map((each) =>
      opened({ [path]: each }),
    );
    const listed = ({ reading }: typeof clean) =>
      reading.sprites.map((sprite) => [sprite.text, sprite.frames]);
    expect(listed(saved)).toEqual(listed(clean));
    const change = edit(clean.found.text);
    const written = clean.write(...change);
    expect(written.split('\n').length).toBeGreaterThan(text.split('\n').length);
    expect(saved.write(...change)).toBe(written.replaceAll('\n', end));
  });

  it('do not hide a game in a folder', () => {
    expect(isSourceText('a.txt', PUZZLE.replaceAll('\n', end))).toBe(true);
  });
});
