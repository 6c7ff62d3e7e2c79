import type { Colour } from '../../../model/types.ts';
import type { ImageRules } from '../../origin.ts';
import { positionsIn } from '../../syntax/lines.ts';
import type { Notation, NotedFile, StatedImage, Statement } from '../notation.ts';
import { verbatimRow } from '../verbatim-rows.ts';
import { type Cart, CELL, readCart } from './cart.ts';
import { screenColours } from './colours.ts';
import { includedBy, wholeCode } from './includes.ts';
import { parseLua } from './lua.ts';
import { cellsOf, drawnBy, nameOf, type Region, rowsOf, WHOLE_SHEET } from './regions.ts';
import { type Clear, transparencyOf } from './transparency.ts';
import { type Memo, writeRegion } from './write.ts';

const FIXED_COLOURS = 'PICO-8 has 16 colours of its own, which a cart cannot change or add to.';
const FIXED_SHEET = 'PICO-8’s sprite sheet is always 128×128 pixels.';
const FIXED_PART =
  'This is a part of PICO-8’s sprite sheet, and the call that draws it decides its size. Open the sheet to draw beyond it.';
const FIXED_PLACE =
  'A PICO-8 sprite is a place on the sheet, known by its number. Draw on the sheet to add one, or erase it there.';

const digitOf = (colour: number) => colour.toString(16);

function rulesFor(region: Region, clear: Clear): ImageRules {
  return {
    engine: 'PICO-8',
    blanks: clear.map(digitOf).join(''),
    size: { width: region.width, height: region.height },
    ...(clear.length === 0 && { erased: '0' }),
    isCutOut: true,
    ...(region === WHOLE_SHEET && { tile: CELL }),
    fixedPlace: FIXED_PLACE,
    limits: {
      pixels: false,
      resize: region === WHOLE_SHEET ? FIXED_SHEET : FIXED_PART,
      colours: FIXED_COLOURS,
      newKeys: FIXED_COLOURS,
    },
  };
}

interface Part {
  readonly region: Region;
  readonly clear: Clear;
}

function imageOf(
  text: string,
  cart: Cart,
  colours: Colour[],
  { region, clear }: Part,
): StatedImage {
  const { sheet } = cart;
  const spans = sheet.lines.slice(region.y, region.y + region.height).map((line) => ({
    file: line.file,
    from: Math.min(line.to, line.from + region.x),
    to: Math.min(line.to, line.from + region.x + region.width),
  }));
  const frame = {
    rows: rowsOf(cart.pixels, region).map((row) => row.map(digitOf).join('')),
    definition: { ...(spans[0] ?? sheet.end), to: (spans.at(-1) ?? sheet.end).to },
    cells: { kind: 'rows' as const, rows: spans.map((span) => verbatimRow(text, span)) },
  };
  return {
    name: nameOf(region),
    frames: [frame],
    colours: new Map(
      colours.map((colour, at) => [digitOf(at), { colour: clear.includes(at) ? null : colour }]),
    ),
    rules: rulesFor(region, clear),
    memo: { sheet, region, clear: digitOf(clear[0] ?? 0) } satisfies Memo,
  };
}

function hasPicture({ pixels }: Cart, { region, clear }: Part): boolean {
  const all = rowsOf(pixels, region).flat();
  const isUntouched = all.every((colour) => colour === 0);
  return !isUntouched && !all.every((colour) => clear.includes(colour));
}

const isCell = ({ x, y, width, height }: Region) =>
  width === CELL && height === CELL && x % CELL === 0 && y % CELL === 0;

function read(file: NotedFile, related: readonly NotedFile[]): Statement {
  const cart = readCart(file.path, file.code);
  if (cart.stray !== undefined) {
    const { line, column } = positionsIn(file.text)(cart.stray);
    const message = `Line ${line} of this PICO-8 sheet has “${file.code[cart.stray]}” in column ${column}, which is not a hex digit, so the sheet is not read.`;
    return { images: [], covers: 'all', omissions: [{ at: cart.stray, message }] };
  }
  const { code, missing } = wholeCode(file, cart.code, related);
  const program = parseLua(code);
  const { atCalls, elsewhere } = transparencyOf(program, cart.pixels);

  const drawn = new Map<string, Part>();
  for (const call of program.calls)
    for (const region of drawnBy(call, program))
      if (!drawn.has(nameOf(region)))
        drawn.set(nameOf(region), { region, clear: atCalls.get(call) ?? elsewhere });
  drawn.delete(nameOf(WHOLE_SHEET));
  const larger = [...drawn.values()]
    .filter(({ region }) => !isCell(region))
    .sort(({ region: a }, { region: b }) => a.y - b.y || a.x - b.x);
  const cells = cellsOf(cart).map(
    (region) => drawn.get(nameOf(region)) ?? { region, clear: elsewhere },
  );
  const parts = [...larger, ...cells].filter((part) => hasPicture(cart, part));

  const colours = screenColours(program);
  const lack = `It includes ${missing.join(', ')}, without which transparent colours and larger sprites may be missed.`;
  return {
    images: [...parts, { region: WHOLE_SHEET, clear: elsewhere }].map((part) =>
      imageOf(file.code, cart, colours, part),
    ),
    covers: 'all',
    notes: missing.length > 0 ? [lack] : [],
  };
}

export const pico8: Notation = {
  related: includedBy,
  read,
  write(edit, usual) {
    usual.palette();
    writeRegion(edit, edit.found.origin.notation!.memo as Memo);
  },
};
