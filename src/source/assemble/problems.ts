import { locateCell, packedLength } from '../cells.ts';
import type { Grid } from '../find/grids.ts';
import type { FrameOrigin, Span } from '../origin.ts';
import type { Problem } from '../reading.ts';
import { usualLength } from '../tally.ts';

/** A problem at an offset of the file. */
export interface Flaw extends Pick<Problem, 'kind' | 'message' | 'frame' | 'x' | 'y'> {
  readonly offset: number;
}

type FrameFlaw = Omit<Flaw, 'frame'>;

/** A place in another file cannot be shown, so the frame's own stands for it. */
const offsetOf = ({ definition }: FrameOrigin, span: Span | undefined) =>
  span?.file === definition.file ? span.from : definition.from;

const rowAt = ({ cells }: FrameOrigin, y: number) =>
  cells.kind === 'rows' ? cells.rows[y]?.literal : undefined;

/** Rows that stop at their last pixel are a style: then none of them ends in the blank. */
function isRightTrimmed({ rows, width, form, tokens }: Grid, blank: string): boolean {
  if (form === 'arguments') return true;
  if (blank === ' ') return rows.every((row) => row.at(-1) !== ' ');
  const short = rows.filter((row) => row.length < width);
  return short.length > 1 && tokens.has(blank) && rows.every((row) => row.at(-1) !== blank);
}

function unevenRows(grid: Grid, origin: FrameOrigin, blank: string): FrameFlaw[] {
  const { rows, width } = grid;
  if (rows.every((row) => row.length === width) || isRightTrimmed(grid, blank)) return [];
  const usual = usualLength(rows);
  const others =
    new Set(rows.map(({ length }) => length)).size === 2 ? 'the others are' : 'most are';
  return rows.flatMap(({ length }, y) => {
    // Nobody leaves out a whole row by mistake.
    if (length === usual || length === 0) return [];
    const offset = offsetOf(origin, rowAt(origin, y));
    const message = `row ${y + 1} is ${length} wide; ${others} ${usual}`;
    return [{ kind: 'short-row' as const, message, x: Math.min(length, usual), y, offset }];
  });
}

function shortString({ cells, width, rows, span }: Grid): FrameFlaw[] {
  if (cells.kind !== 'packed') return [];
  const { length } = cells.text;
  const needed = packedLength(width * rows.length, cells.bits);
  if (length >= needed) return [];
  const pixel = (length * 6) / cells.bits;
  const y = Math.floor(pixel / width);
  const message =
    `the string ends in row ${y + 1}: it has ${length} characters and ${width}×${rows.length} needs ${needed}; ` +
    'invisible DEL characters may have been lost in copying';
  return [{ kind: 'short-string', message, x: pixel % width, y, offset: span.from }];
}

function colourlessKeys(
  { rows }: Grid,
  origin: FrameOrigin,
  tokens: readonly string[],
): FrameFlaw[] {
  return tokens.flatMap((token) => {
    const y = rows.findIndex((row) => row.includes(token));
    if (y < 0) return [];
    const x = rows[y]!.indexOf(token);
    const message = `row ${y + 1} uses “${token}”, which has no colour`;
    const cell = locateCell(origin, x, y);
    const offset = offsetOf(origin, typeof cell === 'string' ? rowAt(origin, y) : cell);
    return [{ kind: 'no-colour' as const, message, x, y, offset }];
  });
}

/** Each colourless key is reported once a sprite, where it is first used. */
export function flawsOf(
  grids: readonly Grid[],
  origins: readonly FrameOrigin[],
  blank: string,
  colourless: readonly string[],
): Flaw[] {
  const unreported = new Set(colourless);
  return grids.flatMap((grid, frame) => {
    const origin = origins[frame]!;
    const first = colourless.filter((token) => grid.tokens.has(token) && unreported.delete(token));
    return [
      ...unevenRows(grid, origin, blank),
      ...shortString(grid),
      ...colourlessKeys(grid, origin, first),
    ].map((flaw) => ({ ...flaw, frame }));
  });
}
