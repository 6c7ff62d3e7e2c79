import { checkExtent } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import { type Atlas, colourOf, type Ink, MOST_CELLS, trimmedInk } from './atlas.ts';
import { PACKINGS } from './packings.ts';

export const PACKED_HEADER = /~([a-f])([368])(?:([1-9]\d{0,3})~)?([\da-f]*) (?=\d+,)/;

const DAMAGED = 'Its string has been changed.';

/** Reads a string that `packed` wrote, which starts with `PACKED_HEADER`. Throws a Refusal. */
export function readPackedString(data: string): Atlas {
  const [header, letter, stated, recolours = 1, shared = ''] = PACKED_HEADER.exec(data)!;
  const packing = PACKINGS.find((one) => one.letter === letter)!;
  const digits = ([3, 6, 8] as const).find((count) => count === Number(stated))!;
  const inks: Ink[] = [];
  const values = new Map<string, number>();
  const pieces = (text: string, length: number) =>
    text.match(new RegExp(`.{${length}}`, 'g')) ?? [];
  const valueOf = (hex: string) => {
    if (!values.has(hex)) {
      const colours = pieces(hex, digits).map((piece) => colourOf(piece, digits));
      values.set(hex, inks.push(trimmedInk(colours)));
    }
    return values.get(hex)!;
  };
  const tableOf = (palette: string) => [
    0,
    ...pieces(palette, digits * Number(recolours)).map(valueOf),
  ];

  const sharedTable = tableOf(shared);
  let cells = 0;
  const frames = data
    .slice(header.length)
    .split(' ')
    .map((record) => {
      const fields = /^([1-9]\d*),([^,]+)(?:,([\da-f]*)(?:,(\d+))?)?$/.exec(record);
      if (!fields) throw new Refusal(DAMAGED);
      const [, , text = '', palette, statedHeight] = fields;
      const width = Number(fields[1]);
      const room = text.length * packing.pixelsPerCharacter;
      const height = Number(statedHeight ?? Math.floor(room / width));
      checkExtent({ width, height, frames: 1 });
      const padding = room - width * height;
      if (padding < 0 || padding >= packing.pixelsPerCharacter) throw new Refusal(DAMAGED);
      if ((cells += width * height) > MOST_CELLS) throw new Refusal('It holds too many pixels.');
      const table = palette ? tableOf(palette) : sharedTable;
      const pixels = Uint32Array.from({ length: width * height }, (_, at) => {
        const value = table[packing.read(text, at)];
        if (value === undefined) throw new Refusal(DAMAGED);
        return value;
      });
      return { width, height, pixels };
    });
  return { inks, frames };
}
