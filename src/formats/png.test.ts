import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../model/refusal.ts';
import { toText } from '../model/text.ts';
import { artFromPng, decodePng, encodePng } from './png.ts';
import { entriesOf, plainFrames, slime } from './testing.ts';

const row = (colours: number[]) => ({
  width: colours.length,
  height: 1,
  rgba: Uint32Array.from(colours),
});

const SMALL = Buffer.from(encodePng(row([0xff0000ff, 0x80ff0000])));

function chunk(type: string, data: Buffer): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function header(width: number, height: number): Buffer {
  const data = Buffer.from(SMALL.subarray(16, 29));
  data.writeUInt32BE(width, 0);
  data.writeUInt32BE(height, 4);
  return chunk('IHDR', data);
}

const file = (...chunks: Buffer[]) =>
  Buffer.concat([SMALL.subarray(0, 8), ...chunks, chunk('IEND', Buffer.alloc(0))]);

const blankData = (length: number) => chunk('IDAT', deflateSync(Buffer.alloc(length)));

it('decodes exactly what it encoded', () => {
  fc.assert(
    fc.property(fc.uint32Array({ minLength: 6, maxLength: 6 }), (rgba) => {
      const bitmap = { width: 3, height: 2, rgba };
      expect(decodePng(encodePng(bitmap))).toEqual(bitmap);
    }),
  );
});

it('ignores bytes after the end', () => {
  expect(decodePng(Buffer.concat([SMALL, Buffer.from('\r\n')]))).toEqual(decodePng(SMALL));
});

describe('refusals', () => {
  it.each([
    ['an empty file', Buffer.alloc(0), /is empty/],
    ['a JPEG', Buffer.from('ffd8ffe000104a46', 'hex'), /not a PNG: it looks like a JPEG/],
    ['text', Buffer.from('hello, world'), /not a PNG\.$/],
    ['a wide image', file(header(8193, 1)), /8193×1 is too large.*8192 a side/],
    ['a vast image', file(header(8000, 8000)), /32 million pixels/],
    ['a second header', file(header(1, 1), header(9000, 1), blankData(36001)), /damaged/],
    ['no pixel data', file(header(2, 2)), /damaged/],
    ['too little pixel data', file(header(20, 20), blankData(81)), /damaged/],
    ['a changed byte', SMALL.map((byte, at) => (at === 45 ? ~byte : byte)), /damaged/],
  ])('say the cause for %s', (_, bytes, cause) => {
    expect(() => decodePng(bytes)).toThrow(Refusal);
    expect(() => decodePng(bytes)).toThrow(cause);
  });

  it('notice a file that is cut anywhere', () => {
    for (let length = 1; length < SMALL.length; length++) {
      expect(() => decodePng(SMALL.subarray(0, length))).toThrow(/cut short/);
    }
  });
});

describe('as a sprite', () => {
  const reds = (count: number) => row(Array.from({ length: count }, (_, red) => 0xff000000 + red));

  it('keeps its colours, and any pixel with no alpha is transparent', () => {
    const art = artFromPng('dot', encodePng(row([0x00123456, 0x80ff0000, 0xff0000ff, 0x80ff0000])));
    expect(toText(art)).toMatchObject({
      name: 'dot',
      frames: [['.aba']],
      palette: entriesOf({ a: '#0000ff80', b: '#ff0000' }),
    });
  });

  it('holds 255 colours and no more', () => {
    const art = artFromPng('reds', encodePng(reds(255)));
    expect(plainFrames(slime([], toText(art)))).toEqual([reds(255)]);
    expect(() => artFromPng('reds', encodePng(reds(300)))).toThrow(/300 colours.*255/);
  });

  it('is refused by its header when it is too large', () => {
    expect(() => artFromPng('wide', file(header(1025, 1)))).toThrow(/at most 1024 a side/);
  });
});

const corpus = process.env.GRIDLING_CORPUS;

it.skipIf(!corpus)('decodes all of PngSuite exactly', () => {
  const folder = join(corpus!, 'png');
  const names = readdirSync(folder).filter((name) => name.endsWith('.png'));
  const visible = (rgba: Uint32Array) => rgba.map((pixel) => (pixel >>> 24 ? pixel : 0));
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    const { width, height, data } = PNG.sync.read(readFileSync(join(folder, 'expected', name)));
    const expected = visible(new Uint32Array(new Uint8Array(data).buffer));
    const decoded = decodePng(readFileSync(join(folder, name)));
    expect({ ...decoded, rgba: visible(decoded.rgba) }, name).toEqual({
      width,
      height,
      rgba: expected,
    });
  }
});
