import { newPalette } from './palette.ts';
import type { Colour, Palette } from './types.ts';

/** A well-known palette, in its published order. */
export interface Preset {
  readonly name: string;
  readonly credit: string;
  readonly colours: readonly Colour[];
}

const hexes = (...rows: string[]): Colour[] =>
  rows.flatMap((row) => row.split(' ')).map((digits) => `#${digits}`);

const DAWNBRINGER = 'By Richard “DawnBringer” Fhager.';

export const PRESETS: readonly Preset[] = [
  {
    name: 'PICO-8',
    credit: 'From the fantasy console by Lexaloffle Games.',
    colours: hexes(
      '000000 1d2b53 7e2553 008751 ab5236 5f574f c2c3c7 fff1e8',
      'ff004d ffa300 ffec27 00e436 29adff 83769c ff77a8 ffccaa',
    ),
  },
  {
    name: 'Game Boy',
    credit: 'After the screen of Nintendo’s handheld.',
    colours: hexes('0f380f 306230 8bac0f 9bbc0f'),
  },
  {
    name: 'DawnBringer 16',
    credit: DAWNBRINGER,
    colours: hexes(
      '140c1c 442434 30346d 4e4a4e 854c30 346524 d04648 757161',
      '597dce d27d2c 8595a1 6daa2c d2aa99 6dc2ca dad45e deeed6',
    ),
  },
  {
    name: 'DawnBringer 32',
    credit: DAWNBRINGER,
    colours: hexes(
      '000000 222034 45283c 663931 8f563b df7126 d9a066 eec39a',
      'fbf236 99e550 6abe30 37946e 4b692f 524b24 323c39 3f3f74',
      '306082 5b6ee1 639bff 5fcde4 cbdbfc ffffff 9badb7 847e87',
      '696a6a 595652 76428a ac3232 d95763 d77bba 8f974a 8a6f30',
    ),
  },
  {
    name: 'Sweetie 16',
    credit: 'By GrafxKid.',
    colours: hexes(
      '1a1c2c 5d275d b13e53 ef7d57 ffcd75 a7f070 38b764 257179',
      '29366f 3b5dc9 41a6f6 73eff7 f4f4f4 94b0c2 566c86 333c57',
    ),
  },
  {
    name: 'xem’s seven',
    credit: 'The colours that xem’s miniPixelArt starts with.',
    colours: hexes('000000 ff0000 00ff00 0000ff ffff00 00ffff ff00ff'),
  },
];

export const presetPalette = ({ name, colours }: Preset): Palette => newPalette(name, colours);
