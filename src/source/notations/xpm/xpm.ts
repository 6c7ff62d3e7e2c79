import type { Swatch } from '../../find/palettes.ts';
import { type CellsOrigin, locateUnits } from '../../origin.ts';
import { positionsIn } from '../../syntax/lines.ts';
import type { Notation, NotedFile, Omission, StatedImage, Statement } from '../notation.ts';
import { definitionOf } from './colours.ts';
import { colourLines, type Line, type Pixmap, pixmapsIn, rowLines } from './pixmaps.ts';
import { writePixmap } from './write.ts';

const keysOf = ({ value }: Line, { width, keyLength }: Pixmap) =>
  Array.from({ length: Math.min(width, Math.floor(value.length / keyLength)) }, (_, x) =>
    value.slice(x * keyLength, (x + 1) * keyLength),
  );

function cellsOf(pixmap: Pixmap, rows: readonly string[][]): CellsOrigin {
  const { keyLength } = pixmap;
  const lines = rowLines(pixmap);
  if (keyLength === 1)
    return {
      kind: 'rows',
      rows: lines.map(({ value, pieces, span }) => {
        return { kind: 'text', text: value, pieces, literal: span, spaced: false };
      }),
    };
  const width = Math.max(...rows.map(({ length }) => length));
  const slots = lines.flatMap(({ pieces }, y) =>
    Array.from({ length: width }, (_, x) => {
      const cell = locateUnits(pieces, x * keyLength, keyLength);
      return cell && { ...cell.span, quote: cell.quote, value: rows[y]![x] };
    }),
  );
  return { kind: 'slots', slots };
}

const WHOLE_FILE = 'An XPM file is one image, so copy, rename or remove the file itself.';

function imageOf(pixmap: Pixmap, name: string, isWholeFile: boolean): StatedImage {
  const colours = new Map<string, Swatch>();
  for (const line of colourLines(pixmap)) {
    const { key, colour, literal } = definitionOf(line, pixmap.keyLength);
    if (colour !== undefined) colours.set(key, { colour, literal, entry: line.span });
  }
  const rows = rowLines(pixmap).map((line) => keysOf(line, pixmap));
  const clear = [...colours].filter(([, { colour }]) => !colour).map(([key]) => key);
  return {
    name,
    frames: [
      {
        rows: pixmap.keyLength === 1 ? rows.map((keys) => keys.join('')) : rows,
        definition: pixmap.list,
        cells: cellsOf(pixmap, rows),
      },
    ],
    colours,
    palette: { form: 'scattered', container: pixmap.list },
    rules: {
      engine: 'XPM',
      blanks: pixmap.keyLength === 1 ? clear.join('') : '',
      shortRows: 'faulty',
      ...(isWholeFile && { fixedPlace: WHOLE_FILE }),
      limits: { resize: false, newKeys: false },
    },
    memo: pixmap,
  };
}

const OLDER =
  'It holds no XPM 3 image, which is a C array of strings. Gridling does not support XPM 1 or XPM 2.';

function read({ path, code }: NotedFile): Statement {
  const pixmaps = pixmapsIn(path, code);
  const stem = /([^/\\]+)\.xpm$/i.exec(path)?.[1];
  // Converters name the array with a hash, so a file of one image has the better name.
  const own = pixmaps.length === 1 ? stem : undefined;
  const images: StatedImage[] = [];
  const notes = stem && pixmaps.length === 0 ? [OLDER] : [];
  const omissions: Omission[] = [];
  for (const pixmap of pixmaps) {
    const name = own ?? pixmap.name ?? 'pixmap';
    const { lines, colourCount, height, list } = pixmap;
    if (lines.length > colourCount + height) images.push(imageOf(pixmap, name, own !== undefined));
    else
      omissions.push({
        at: list.from,
        message: `The header of ${name}, on line ${positionsIn(code)(list.from).line}, asks for ${colourCount + height} strings after it, and there are ${lines.length - 1}.`,
      });
  }
  return { images, covers: stem ? 'all' : pixmaps.map(({ list }) => list), notes, omissions };
}

export const xpm: Notation = {
  read,
  write: (edit) => writePixmap(edit, edit.found.origin.notation!.memo as Pixmap),
};
