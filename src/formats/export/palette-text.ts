import { appearanceOf } from '../../model/appearance.ts';
import { isOpaque } from '../../model/colour.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Art, Colour } from '../../model/types.ts';
import { declare, tallObject } from '../literal.ts';
import type { Exported } from './exported.ts';
import { variantCalled } from './shot.ts';

type Entries = readonly (readonly [key: string, colour: Colour])[];

const oneLine = (text: string) => text.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ');

/** Read from the digits, since a colour with no alpha packs as black. */
const decimals = (colour: Colour) =>
  [1, 3, 5].map((at) => String(parseInt(colour.slice(at, at + 2), 16)).padStart(3)).join(' ');

const WRITERS = {
  gpl: (entries: Entries, name: string) => [
    'GIMP Palette',
    `Name: ${oneLine(name)}`,
    '#',
    ...entries.map(([key, colour]) => `${decimals(colour)}\t${oneLine(key)}`),
  ],
  hex: (entries: Entries) => entries.map(([, colour]) => colour.slice(1)),
  js: (entries: Entries) => [declare('const PALETTE', tallObject(entries))],
};

export type PaletteFormat = keyof typeof WRITERS;

/** A sprite's palette in its order, in a variant's colours if one is named. */
export function exportPalette(art: Art, format: PaletteFormat, variant?: string): Exported {
  const { name } = art.palette;
  const { colours } = appearanceOf(art, variantCalled(art, variant));
  const keys = art.palette.entries.map(({ key }) => key);
  const entries: Entries = colours.flatMap((colour, at) => (colour ? [[keys[at]!, colour]] : []));
  if (entries.length === 0) throw new Refusal(`The palette ${name} has no colours.`);
  const notes: string[] = [];
  const colourless = keys.filter((_, at) => !colours[at]);
  if (colourless.length > 0)
    notes.push(`Keys with no colour are left out: ${colourless.join(' ')}`);
  if (format === 'gpl' && !entries.every(([, colour]) => isOpaque(colour))) {
    notes.push('A .gpl file has no alpha, so translucent colours are written as opaque.');
  }
  const content = `${WRITERS[format](entries, name).join('\n')}\n`;
  return { files: [{ name, extension: `.${format}`, content }], notes };
}
