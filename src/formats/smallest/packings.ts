/** A fixed number of characters for a fixed number of pixels. */
export interface Packing {
  readonly encoding: string;
  /** Names it in a string's header. */
  readonly letter: string;
  readonly colours: number;
  readonly pixelsPerCharacter: number;
  readonly write: (indices: readonly number[]) => string;
  readonly read: (text: string, at: number) => number;
  /** `read`, in the script. */
  readonly source: string;
}

/** Six bits a character, first pixel in the low bits. Decoders mask, so `?` can stand for DEL. */
function sixBits(encoding: string, letter: string, bits: number): Packing {
  const count = 6 / bits;
  const colours = 2 ** bits - 1;
  const code =
    count > 1
      ? `text.charCodeAt(at / ${count}) >> (at % ${count}) * ${bits}`
      : 'text.charCodeAt(at)';
  return {
    encoding,
    letter,
    colours,
    pixelsPerCharacter: count,
    write(indices) {
      const codes = new Uint8Array(Math.ceil(indices.length / count)).fill(0x40);
      indices.forEach(
        (index, at) => (codes[Math.floor(at / count)]! |= index << ((at % count) * bits)),
      );
      return new TextDecoder().decode(codes).replaceAll('\x7f', '?');
    },
    read: (text, at) =>
      (text.charCodeAt(Math.floor(at / count)) >> ((at % count) * bits)) & colours,
    source: `(${code.replace(/ \* 1$/, '')}) & ${colours}`,
  };
}

export const XEM = sixBits('xem, 3 bits', 'c', 3);

export const PACKINGS: readonly Packing[] = [
  sixBits('xem, 1 bit', 'a', 1),
  sixBits('xem, 2 bits', 'b', 2),
  XEM,
  sixBits('A letter a pixel', 'd', 6),
  {
    encoding: 'A digit a pixel',
    letter: 'e',
    colours: 9,
    pixelsPerCharacter: 1,
    write: (indices) => indices.join(''),
    read: (text, at) => Number(text[at]),
    source: '+text[at]',
  },
  {
    encoding: 'Two digits a pixel',
    letter: 'f',
    colours: 255,
    pixelsPerCharacter: 0.5,
    write: (indices) => indices.map((index) => index.toString(16).padStart(2, '0')).join(''),
    read: (text, at) => parseInt(text.slice(at * 2, at * 2 + 2), 16),
    source: 'parseInt(text.substr(at * 2, 2), 16)',
  },
];
