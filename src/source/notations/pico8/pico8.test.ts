import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readSources } from '../../read.ts';
import { SourceSet } from '../../source-set.ts';
import { coloursOf, framesIn, paste } from '../../testing.ts';
import { refusalsOf } from '../../write/allowed.ts';
import { inOrder, writeSprite } from '../../write/write.ts';
import { idsIn, spriteOf, withBomAndCrlf } from '../testing.ts';

const LAMP = '000aa000/00a77a00/0a7799a0/a777999a/44444444/00045000/00045000/00445500';
const ROWS = LAMP.split('/').map((row) => `00000000${row}`);
const REST = `__label__\n${'uv12'.repeat(32)}\n\n__map__\n${'0102'.repeat(64)}\n__sfx__\n000100001c05\n`;

const sheetOf = (rows) => rows.map((row) => `${row.padEnd(128, '0')}\n`).join('');
const cart = (code = '', rows = ROWS) =>
  `pico-8 cartridge // http://www.pico-8.com\nversion 42\n__lua__\n${code}\n__gfx__\n${sheetOf(rows)}${REST}`;

const FULL = Array(32).fill('bb7b'.repeat(32));
const blankOf = (code, id = 'sheet', rows = FULL) => {
  const { found } = spriteOf('a.p8', cart(code, rows), id);
  return [...'0123456789abcdef'].filter((key) => !(key in coloursOf(found))).join('');
};

it.each(['lamp.p8', undefined])('reads the lamp and the sheet in %s', (path) => {
  for (const text of [cart('print("(") spr(1,60,60)'), withBomAndCrlf(cart())]) {
    const { sprite_1, sheet, ...others } = framesIn(text, path);
    expect([sprite_1, others]).toEqual([[LAMP], {}]);
    expect(sheet[0].split('/').map((row) => row.length)).toEqual(Array(128).fill(128));
    expect(coloursOf(paste(text, path).sprites[0])).toMatchObject({ 7: '#fff1e8', a: '#ffec27' });
  }
});

it.each([
  ['spr(2, x, y, 2, 3)', ['sprite_2_16x24']],
  ['if (a) sspr(3, 0x4, 17, 9, x, y) -- spr(0, 0, 0, 2, 2)', ['sprite_3_4_17x9']],
  ['big = 4 function f() spr(big + 2, x, y, 1.5) end', ['sprite_6_12x8']],
  ['for n in all({2, 4}) do spr(n, x, y, 2, 2) end', ['sprite_2_16x16', 'sprite_4_16x16']],
  [
    'function put(n, w) spr(n, 0, 0, w, 1) end put(0, 2) put(4, 3)',
    ['sprite_0_16x8', 'sprite_4_24x8'],
  ],
  [
    't = {{0, 0, 9, 5}, {9, 1, 4, 6}} function f(i) local s = t[i] sspr(s[1], s[2], s[3], s[4]) end',
    ['sprite_0_9x5', 'sprite_9_1_4x6'],
  ],
  [
    'add(all, {n=1, w=2}) b = {} b.n = 5 b.w = 3 function o:draw() spr(self.n, 0, 0, self.w) end',
    ['sprite_1_16x8', 'sprite_5_24x8'],
  ],
  [
    'xs = {0, 9} ws = split"9,4" function f(e) sspr(xs[e.kind + 1], 0, ws[e.kind + 1], 5) end',
    ['sprite_0_9x5', 'sprite_9_0_4x5'],
  ],
  ['t = split"2,3,4,5,6" sspr(t[a], t[b], t[c], t[d])', []],
  ['function a() local w = 2 end function b() spr(1, 0, 0, w, w) end n = n + 1 spr(n)', []],
  [`spr(255, 0, 0, 2, 2) ${'(f{'.repeat(9000)} ${'do '.repeat(9000)}`, []],
])('takes larger sprites from the calls (%#)', (code, ids) => {
  expect(idsIn({ 'a.p8': cart(code, FULL) }).filter((id) => /x/.test(id))).toEqual(ids);
});

it('follows palt', () => {
  expect(blankOf('')).toBe('0');
  expect(blankOf('palt(11, true)')).toBe('0b');
  expect(blankOf('palt(0, false) palt(11, true) map() palt(0, true) palt(11, false)')).toBe('b');
  expect(blankOf('palt(0b0100000000010000)')).toBe('1b');
  expect(blankOf('palt(0, false)')).toBe('');
  expect(blankOf('function f() palt(0, false) map() palt() end', 'sheet', [])).toBe('0');
  const once = 'function f() palt(10, true) spr(2, 0, 0) palt() end';
  const rows = ROWS.map((row) => row + row.slice(8));
  expect(['sprite_1', 'sprite_2'].map((id) => blankOf(once, id, rows))).toEqual(['0', '0a']);
});

it('shows the hidden colours that a cart sets, and not its fades', () => {
  const code =
    'function _init() pal(4, 132, 1) pal({[7]=143}, 1) end function f() pal(10, 0, 1) end';
  const { found } = spriteOf('a.p8', cart(code), 'sprite_1');
  expect(coloursOf(found)).toMatchObject({ 4: '#742f29', 7: '#ff9d81', a: '#ffec27' });
});

it('reads included code, or says that it is missing', () => {
  const own = { path: 'game/a.p8', text: cart('#include src/draw.lua', FULL) };
  const code = { path: 'game/src/draw.lua', text: 'palt(0, false) palt(11, true) spr(0,0,0,2,2)' };
  const [first] = readSources([own, code])[0].sprites;
  expect([first.id, first.origin.blank]).toEqual(['sprite_0_16x16', 'b']);
  expect(readSources([own])[0].notes).toEqual([expect.stringContaining('src/draw.lua')]);
});

it('does not take the map’s lower half for sprites, nor a damaged sheet for a picture', () => {
  const rows = [...ROWS, ...Array(56).fill(''), ...Array(8).fill('1020'.repeat(32)), ...ROWS];
  expect(idsIn({ 'a.p8': cart('', rows) })).toEqual(['sprite_1', 'sprite_145', 'sheet']);
  const { sprites, notes, damage } = paste(cart().replace('0a7799a0', '0a77z9a0'), 'a.p8');
  expect(damage).toMatchObject([{ line: 8, column: 13 }]);
  expect([sprites, notes]).toEqual([[], [expect.stringContaining('Line 8')]]);
});

it('has a fixed size and palette, with the reasons', () => {
  const { found, write } = spriteOf('a.p8', cart(), 'sprite_1');
  expect(refusalsOf(found)).toMatchObject({
    resize: expect.stringContaining('sprite sheet'),
    newKeys: expect.stringContaining('16 colours'),
  });
  expect(refusalsOf(found).pixels).toBeUndefined();
  expect(() => write({ palette: [{ key: 'a', colour: '#123456' }] })).toThrow('16 colours');
  expect(() => write({ frames: [['aa']] })).toThrow('sprite sheet');
});

it('adds the section to a cart that has none', () => {
  const { write, painted } = spriteOf('a.p8', cart('', []).replace('__gfx__\n', ''), 'sheet');
  expect(write(painted([2, 1, 'c']))).toBe(cart('', ['', '00c']));
});

it('a sprite can be erased and drawn again while it is open', () => {
  const set = new SourceSet();
  set.update([{ path: 'a.p8', text: cart() }], []);
  for (const rows of [Array(8).fill('00000000'), LAMP.split('/')]) {
    const [found] = set.readingOf('a.p8').sprites;
    const edit = inOrder(found, { ...found.text, frames: [rows] });
    set.update([{ path: 'a.p8', text: writeSprite(set, 'a.p8', found, edit).get('a.p8') }], []);
    expect(set.readingOf('a.p8').sprites[0].text.frames).toEqual([rows]);
  }
  expect(set.textOf('a.p8')).toBe(cart());
});

it('lists a sprite as soon as it is begun on the sheet, and keeps one that was erased', () => {
  const set = new SourceSet();
  set.update([{ path: 'a.p8', text: cart() }], []);
  const idsWith = (rows) => {
    set.update([{ path: 'a.p8', text: cart('', rows) }], []);
    return set.readingOf('a.p8').sprites.map(({ id }) => id);
  };
  expect(idsWith(ROWS.map((row) => `${row}0a`))).toEqual(['sprite_1', 'sprite_2', 'sheet']);
  const moved = ROWS.map(() => 'a'.padStart(25, '0'));
  expect(idsWith(moved)).toEqual(['sprite_1', 'sprite_2', 'sprite_3', 'sheet']);
});

it('any stroke changes its digits and adds the lines it needs, and nothing else', () => {
  const stroke = fc.tuple(fc.nat(127), fc.nat(127), fc.constantFrom(...'0123456789abcdef'));
  const size = fc.integer({ min: 9, max: 23 });
  const strokes = fc.array(stroke, { maxLength: 6 });
  fc.assert(
    fc.property(
      size,
      size,
      strokes,
      fc.boolean(),
      fc.boolean(),
      (w, h, all, isSheet, isWindows) => {
        const saved = isWindows ? withBomAndCrlf : (text) => text;
        const code = `sspr(9, 3, ${w}, ${h}, 0, 0)`;
        const id = isSheet ? 'sheet' : `sprite_9_3_${w}x${h}`;
        const { write, painted } = spriteOf('a.p8', saved(cart(code)), id);
        const own = all.map(([x, y, key]) => (isSheet ? [x, y, key] : [x % w, y % h, key]));
        const sheet = Array.from({ length: 128 }, (_, y) => [...(ROWS[y] ?? '').padEnd(128, '0')]);
        for (const [x, y, key] of own) sheet[isSheet ? y : y + 3][isSheet ? x : x + 9] = key;
        const lines = sheet.map((row) => row.join(''));
        const count = Math.max(8, lines.findLastIndex((line) => /[^0]/.test(line)) + 1);
        expect(write(painted(...own))).toBe(saved(cart(code, lines.slice(0, count))));
      },
    ),
    { numRuns: 40 },
  );
});
