import type { Size } from '../../engine/grid.ts';
import { type Depth, unpack } from '../../engine/packed.ts';
import { LIMITS } from '../../model/limits.ts';
import type { Span } from '../origin.ts';
import { verbatimText } from '../values/text.ts';
import {
  field,
  type Item,
  numberOf,
  type Sightings,
  type Table,
  type Text,
  type Value,
} from '../values/value.ts';
import { type Grid, measure } from './grids.ts';
import { evenness } from './likeness.ts';
import { isJoinedHex } from './palettes.ts';

/** What the code around a string says about it. */
interface Hints {
  readonly size?: Size;
  readonly bits?: Depth;
  /** It is packed whatever it looks like: a decoder reads it, or its depth is stated. */
  readonly isCertain?: boolean;
  /** A palette stands beside it, so it may be short or have no transparent pixels. */
  readonly hasPalette?: boolean;
  /** The size is only a number nearby, which counts if the length fits it exactly. */
  readonly isTentative?: boolean;
  readonly span?: Span;
}

const DEPTHS = [3, 2, 1] as const;
const lengthFor = ({ width, height }: Size, bits: Depth) => Math.ceil((width * height * bits) / 6);
const square = (side: number): Size => ({ width: side, height: side });

/** `@` is two transparent pixels, and DEL is never in ordinary text. */
function looksPacked(text: string, isExpected: boolean): boolean {
  if (text.length < 4 || /[ .,]/.test(text)) return false;
  const strays = text.replace(/[@-\x7f]/g, '').length;
  if (
    strays > text.length / 8 ||
    /^@?[A-Za-z][a-z]*([_A-Z@][a-z]{2,})*$|^[A-Z]+(_[A-Z]+)+$/.test(text)
  )
    return false;
  return /[@\x7f]/.test(text) || (isExpected && text.length >= 8);
}

/** The depth that a decoder in the file masks with. */
function decoderDepth(code: string): Depth | undefined {
  const decoder = /charCodeAt[^]{0,300}?&\s*(7|3|1|0b1{1,3})\b/.exec(code)?.[1];
  return decoder ? DEPTHS.find((bits) => (1 << bits) - 1 === Number(decoder)) : undefined;
}

function sizeIn(table: Table): Size | undefined {
  const [side, width = side, height = side] = [
    ['size', 's'],
    ['width', 'w'],
    ['height', 'h'],
  ].map((names) => numberOf(field(table, ...names)?.value));
  return sizeOf(width, height);
}

function sizeOf(width?: number, height = width): Size | undefined {
  const isSide = (side?: number): side is number => Number.isInteger(side) && side! >= 1;
  return isSide(width) && isSide(height) ? { width, height } : undefined;
}

/** Finds strings packed as in xem's miniPixelArt, and its relatives of 1 and 2 bits. */
export function findPacked(sightings: Sightings): Map<Value, Grid> {
  const { code, values, calls, variables, notes } = sightings;
  const found = new Map<Value, Grid>();
  const fileDepth = decoderDepth(code);
  const consider = (value: Value, hints: Hints) => {
    if (value.kind !== 'text' || found.has(value) || !value.literal || value.value === '') return;
    if (
      !hints.isCertain &&
      !looksPacked(value.value, fileDepth !== undefined || hints.hasPalette === true)
    )
      return;
    if (hints.size && Math.max(hints.size.width, hints.size.height) > LIMITS.side) {
      if (hints.isCertain)
        notes.push(`A packed string was left out: a sprite is at most ${LIMITS.side} a side.`);
      return;
    }
    const grid = likeliestReading(value, hints, fileDepth, code);
    if (grid) found.set(value, grid);
  };

  for (const table of values) {
    if (table.kind !== 'table') continue;
    const size = sizeIn(table);
    const bits = DEPTHS.find((depth) => depth === numberOf(field(table, 'bits', 'bpp')?.value));
    if (!size) continue;
    const hasPalette = [...table.entries.values()].some(isPaletteString);
    for (const [key, { value, span }] of table.entries) {
      const isData = /^(data|frames|pixels)$/.test(key);
      if (!isData && /^(name|id|palette|colou?rs)$/.test(key)) continue;
      const strings = value.kind === 'list' && isData ? value.items : [{ value, span }];
      for (const item of strings)
        consider(item.value, {
          size,
          bits,
          hasPalette,
          span: item.span,
          isCertain: isData && bits !== undefined,
        });
    }
  }
  const fileSize = sizeOf(numberOf(variables.get('S') ?? variables.get('size')));
  const considerDecoded = (value: Value) => {
    const isData = fileDepth && value.kind === 'text' && /^[@-\x7f"]/.test(value.value);
    if (isData) consider(value, { size: fileSize, isCertain: fileSize !== undefined });
  };
  for (const { callee, args, body } of calls) {
    const [width, height] = args.flatMap(({ value }) => numberOf(value) ?? []);
    const hasPalette = args.some(isPaletteString);
    const isDecoded = callee === 'replace' && body?.includes('charCodeAt') === true;
    for (const { value, span } of args) {
      if (isDecoded) considerDecoded(value);
      for (const size of [sizeOf(width, height), sizeOf(width)]) {
        if (size)
          consider(value, {
            size,
            hasPalette,
            span,
            isTentative: !hasPalette || (height !== size.height && height !== undefined),
          });
      }
    }
  }
  // A raw backslash at the end of the data makes its string swallow the decoder.
  for (const value of fileDepth ? values : []) {
    if (value.kind === 'text' && /^[@-\x7f]*["']\.replace\(.*charCodeAt/.test(value.value))
      considerDecoded(value);
  }
  if (fileDepth === undefined && !code.includes('@@')) return found;

  // A string that others are joined from is a part of them.
  const joined = new Set<number>();
  const loose = [...values]
    .flatMap<Item>((value) => (value.kind === 'list' ? value.items : [{ value }]))
    .filter(isText);
  const isJoined = ({ pieces, literal }: Text) => pieces.some(({ to }) => to > (literal?.to ?? to));
  for (const { value } of loose) if (isJoined(value)) joined.add(value.literal!.from);
  // Members of lists come first, because they know where they stand.
  for (const { value, span } of loose.toSorted((a, b) => Number(!a.span) - Number(!b.span))) {
    const isPart = joined.has(value.literal?.from ?? -1) && !isJoined(value);
    if (!isPart && !isJoinedHex(value.value)) consider(value, { span });
  }
  // Among packed strings, one that looks like anything else is packed too.
  for (const list of values) {
    const items = list.kind === 'list' ? list.items : [];
    if (items.filter(({ value }) => found.has(value)).length * 2 <= items.length) continue;
    for (const { value, span } of items) consider(value, { span, isCertain: true });
  }
  return found;
}

const isText = (item: Item): item is Item & { value: Text } => item.value.kind === 'text';

const isPaletteString = ({ value }: Item) =>
  value.kind === 'text' &&
  value.value.length >= 6 &&
  value.value.length % 3 === 0 &&
  isJoinedHex(value.value);

/** xem's export does not escape its backslashes, so the characters between the quotes may be the data. */
function rawReading(text: Text, code: string): Text | undefined {
  const { literal } = text;
  const quote = literal && code[literal.from];
  if (!literal || (quote !== '"' && quote !== "'")) return undefined;
  const from = literal.from + 1;
  const raw = code.slice(from, Math.max(from, code.indexOf(quote, from)));
  return raw.includes('\\')
    ? verbatimText(raw, { file: literal.file, from, to: from + raw.length })
    : undefined;
}

function likeliestReading(
  text: Text,
  hints: Hints,
  fileDepth: Depth | undefined,
  code: string,
): Grid | undefined {
  const raw = rawReading(text, code);
  const depths = hints.bits ? [hints.bits] : fileDepth ? [fileDepth] : DEPTHS;
  let best: { grid: Grid; score: number } | undefined;
  for (const data of raw ? [text, raw] : [text]) {
    for (const bits of depths) {
      const { length } = data.value;
      const size = hints.size ?? square(Math.floor(Math.sqrt((length * 6) / bits)));
      const needed = lengthFor(size, bits);
      const isExact = length === needed;
      // A string that is a little short may have lost its DELs.
      const isNear = hints.size
        ? !hints.isTentative && length < needed && length >= needed * 0.6
        : fileDepth !== undefined && length >= 12 && data.value.includes('@');
      if (!(isExact || (data === text && (isNear || hints.isCertain))) || size.width > LIMITS.side)
        continue;
      if (!hints.size && size.width < 4) continue;
      const stated = hints.size !== undefined && depths.length === 1;
      const grid = {
        ...decode(data, size, bits, stated),
        span: hints.span ?? text.literal!,
        place: text.place,
      };
      const { across, down } = evenness(grid.rows);
      const score = (isExact ? 2 : 0) + (data === text ? 0.5 : 0) + (across + down) / 2;
      const isNoise = !hints.size && !hints.isCertain && across + down < (fileDepth ? 0.15 : 0.9);
      if (!isNoise && (!best || score > best.score)) best = { grid, score };
    }
  }
  return best?.grid;
}

function decode(
  { value, pieces }: Text,
  size: Size,
  bits: Depth,
  stated: boolean,
): Omit<Grid, 'span'> {
  const { pixels, width, height } = unpack(value, size, bits);
  const rows = Array.from({ length: height }, (_, y) =>
    pixels
      .subarray(y * width, (y + 1) * width)
      .join('')
      .replaceAll('0', '.'),
  );
  const cells = { kind: 'packed', text: value, pieces, bits, stated } as const;
  return { ...measure(rows), form: 'packed', cells };
}
