import { parseHex } from '../../../model/colour.ts';
import type { Swatch } from '../../find/palettes.ts';
import { positionsIn } from '../../syntax/lines.ts';
import type { Notation, StatedImage } from '../notation.ts';
import { verbatimRow } from '../verbatim-rows.ts';
import { type Game, type GameObject, readGame } from './objects.ts';
import { type NamedColours, paletteCalled } from './palettes.ts';
import { type Memo, writeObject } from './write.ts';

const MOST_COLOURS = 10;
const NAMED_ELSEWHERE =
  'A PuzzleScript object is also named in the legend, layers and rules, so add, rename or remove it in the game’s text.';

function swatchesOf(code: string, { colours }: GameObject, named: NamedColours) {
  const swatches = new Map<string, Swatch>([['.', { colour: null }]]);
  for (const [at, literal] of colours.slice(0, MOST_COLOURS).entries()) {
    const word = code.slice(literal.from, literal.to).toLowerCase().replace('gray', 'grey');
    const colour = word.startsWith('#') ? parseHex(word) : named.get(word);
    if (colour || word === 'transparent')
      swatches.set(String(at), { colour: colour ?? null, literal, entry: literal });
  }
  return swatches;
}

function imageOf(code: string, object: GameObject, game: Game, named: NamedColours) {
  const { size, palette } = game;
  const colours = swatchesOf(code, object, named);
  const rows = object.rows.map((span) => verbatimRow(code, span));
  if (rows.length === 0 ? !colours.get('0')?.colour : colours.size === 1) return [];
  const square = Array<string>(size).fill('0'.repeat(size));
  // `transparent` takes one of the ten places, and is not in the editor's palette.
  const unlisted =
    object.colours.length - [...colours.values()].filter((each) => each.colour).length;
  const image: StatedImage = {
    name: object.name,
    frames: [
      {
        rows: rows.length > 0 ? rows.map(({ text }) => text) : square,
        definition: object.span,
        cells: { kind: 'rows', rows },
      },
    ],
    colours,
    palette: {
      form: 'scattered',
      container: { ...object.colours[0]!, to: object.colours.at(-1)!.to },
    },
    rules: {
      engine: 'PuzzleScript',
      blanks: '.',
      size: { width: size, height: size },
      fixedPlace: NAMED_ELSEWHERE,
      shortRows: 'faulty',
      limits: { pixels: false, newKeys: false },
      mostColours: {
        count: MOST_COLOURS - unlisted,
        reason: 'A PuzzleScript object has at most 10 colours, one for each digit.',
      },
    },
    memo: { object, palette } satisfies Memo,
  };
  return [image];
}

export const puzzleScript: Notation = {
  read({ path, code }) {
    const game = readGame(path, code);
    const named = paletteCalled(game.palette);
    const images = game.objects.flatMap((object) => imageOf(code, object, game, named));
    if (game.unclosed === undefined) return { images, covers: 'all' };
    const message = `The “(” on line ${positionsIn(code)(game.unclosed).line} is never closed, so the rest of the game is a comment, and any objects in it are left out.`;
    return { images, covers: 'all', omissions: [{ at: game.unclosed, message }] };
  },
  write: (edit) => writeObject(edit, edit.found.origin.notation!.memo as Memo),
};
