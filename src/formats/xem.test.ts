import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { colourise, colourTable } from '../engine/bitmap.ts';
import { unpack } from '../engine/packed.ts';
import { Refusal } from '../model/refusal.ts';
import { arbitraryArt } from '../model/testing.ts';
import type { Art } from '../model/types.ts';
import type { CodeOptions } from './options.ts';
import { drawnFrames, entriesOf, exported, plainFrames, run, slime } from './testing.ts';
import { excessColours, strictShifts } from './xem.ts';

/** Keys 1 to `count`, in the greys #111, #222 and so on. */
const greys = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    key: String(at + 1),
    colour: `#${String(at + 1).repeat(6)}`,
  }));

const packed = (art: Art, options: Partial<CodeOptions> = {}) =>
  JSON.parse(exported([art], { format: 'xem', language: 'json', ...options }).text);

describe('pixels', () => {
  it('escapes the backslash and DEL, and pads an odd count', () => {
    const art = slime([['124', '377', '.41']], { palette: greys(7) });
    expect(exported([art], { format: 'xem' }).text).toBe(String.raw`const SLIME = {
  name: 'slime',
  width: 3,
  height: 3,
  bits: 3,
  digits: 3,
  palette: '111222333444555666777',
  frames: [
    'Q\\\x7f${'`'}A',
  ],
};
`);
  });

  it('takes the fewest bits that hold the colours in use', () => {
    const fewest = (row: string) =>
      packed(slime([[row]], { palette: greys(9) }), { bits: 'fewest' });
    expect(fewest('9..9.9')).toMatchObject({ bits: 1, palette: '999', frames: ['i'] });
    expect(fewest('258')).toMatchObject({ bits: 2, palette: '222555888', frames: ['y'] });
    expect(fewest('1234')).toMatchObject({ bits: 3 });
  });

  it('refuses too many colours, and counts them', () => {
    const art = slime([['123456789']], { palette: greys(9) });
    expect(() => packed(art)).toThrow(new Refusal('slime uses 9 colours; 3 bits hold 7.'));
    expect(() => packed(art, { bits: 1 })).toThrow('1 bit holds 1.');
    expect(excessColours(art, { bits: 'fewest' })).toEqual({ used: 9, allowed: 7 });
    expect(excessColours(slime([['123']], { palette: greys(9) }), { bits: 2 })).toBeUndefined();
  });
});

describe('palettes', () => {
  it('keep their order when they fit, with a place held for a key that has no colour', () => {
    const palette = entriesOf({ a: '#ff0000', x: null, b: '#0000ff' });
    expect(packed(slime([['bx']], { palette }))).toMatchObject({
      palette: 'f0000000f',
      frames: ['C'],
    });
  });

  it('take as many digits as any variant needs', () => {
    const withSwap = (colour: string) =>
      packed(slime([['1']], { palette: greys(1), variants: [{ name: 'v', swap: { 1: colour } }] }));
    expect(withSwap('#55aaff')).toMatchObject({ palette: '111', variants: { v: '5af' } });
    expect(withSwap('#5aa0f0')).toMatchObject({ palette: '111111', variants: { v: '5aa0f0' } });
    expect(withSwap('#55aaff80')).toMatchObject({ digits: 8, palette: '111111ff' });
  });
});

describe('strict output', () => {
  const art = slime([['ab', 'b.', '.a']], {
    palette: entriesOf({ a: '#5aa0f0', b: '#ff0000' }),
    variants: [{ name: 'ghost', swap: { b: '#ffffff80' } }],
    look: { outline: '#000000' },
  });

  it('lists the colours that it changes', () => {
    expect(strictShifts(art)).toEqual([
      { key: 'a', from: '#5aa0f0', to: '#5599ee' },
      { key: 'b', from: '#ffffff80', to: '#ffffff' },
    ]);
  });

  it('is square, with 3 bits and 3 digits, and says what it did', () => {
    const options = { format: 'xem', strict: true, bits: 1, standalone: true } as const;
    const { text, notes } = exported([art], options);
    expect(run(text)('SLIME')).toMatchObject({ size: 3, bits: 3, palette: '59ef00' });
    const palette = entriesOf({ a: '#5599ee', b: '#ff0000' });
    const expected = plainFrames(slime([['ab.', 'b..', '.a.']], { palette }));
    expect(drawnFrames(text, expected)).toEqual(expected);
    expect(notes).toEqual([
      'Padded to a square with transparent pixels: slime.',
      '3 digits change some colours of slime.',
      'The packed form leaves out outline.',
    ]);
  });
});

const fitting = fc.constantFrom<CodeOptions['bits']>(1, 2, 3, 'fewest').chain((bits) => {
  const maxColours = bits === 'fewest' ? 7 : 2 ** bits - 1;
  const arts = fc.array(arbitraryArt({ maxColours }), { minLength: 1, maxLength: 3 });
  return fc.record({ bits: fc.constant(bits), arts });
});

it('draws exactly the pixels with its decoder', () => {
  fc.assert(
    fc.property(fitting, ({ bits, arts }) => {
      const { text } = exported(arts, { format: 'xem', bits, standalone: true });
      const expected = arts.flatMap((art) => plainFrames(art));
      expect(drawnFrames(text, expected)).toEqual(expected);
      expect(text).not.toContain('\x7f');
    }),
  );
});

it('unpacks in the engine to the colours of every variant', () => {
  fc.assert(
    fc.property(fitting, ({ bits, arts: [art] }) => {
      const data = packed(art, { bits });
      for (const variant of [undefined, ...art.sprite.variants]) {
        const palette: string = variant ? data.variants[variant.name] : data.palette;
        const colours = palette.match(new RegExp(`.{${data.digits}}`, 'g')) ?? [];
        const table = colourTable(colours.map((digits) => `#${digits}`));
        const frames = data.frames.map((frame: string) =>
          colourise(unpack(frame, data, data.bits), table),
        );
        expect(frames).toEqual(plainFrames(art, variant));
      }
    }),
  );
});
