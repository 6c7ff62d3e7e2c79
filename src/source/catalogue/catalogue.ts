import type { Mirror } from '../../engine/mirror.ts';
import type { Sighted } from '../encodings/encoding.ts';
import { encodingOf, literalsOf } from '../encodings/encodings.ts';
import type { Grid } from '../find/grids.ts';
import { pathOf } from '../find/names.ts';
import { rowsIn } from '../origin.ts';
import { countUpTo } from '../syntax/lines.ts';
import { tally } from '../tally.ts';
import {
  field,
  type Item,
  type Sightings,
  truthOf,
  type Value,
  withJoinedMembers,
} from '../values/value.ts';
import { collagesAmong } from './collages.ts';
import { halfOf, mirrored } from './mirroring.ts';

const knownAnchors = new WeakMap<Grid, readonly number[]>();

/** Two grids with the same anchors are one drawing, seen twice. */
export function anchorsOf(grid: Grid): readonly number[] {
  if (!knownAnchors.has(grid)) knownAnchors.set(grid, encodingOf(grid).anchors(grid));
  return knownAnchors.get(grid)!;
}

/** The offset of the list that holds its first row. */
const listOf = ({ cells, span }: Grid) => rowsIn(cells)[0]?.list?.from || span.from;

/** Whether its rows come from more than one list. */
const isComposed = ({ cells }: Grid) =>
  rowsIn(cells).some(({ list }, _, [first]) => list?.from !== first!.list?.from);

/**
 * Whether its rows are arguments that a helper passes on, so the call says nothing of where they
 * are.
 */
function isPassedOn(grid: Grid): boolean {
  const [anchor = grid.span.from] = anchorsOf(grid);
  return grid.form === 'arguments' && (anchor < grid.span.from || anchor > grid.span.to);
}

export const decodedAmong = (found: ReadonlyMap<Value, Sighted>): Map<Value, Grid> =>
  new Map(
    [...found].flatMap(([value, { grid }]) => (encodingOf(grid).isDecoded ? [[value, grid]] : [])),
  );

const MOST_COMPARISONS = 24;
const NO_GRIDS: readonly Grid[] = [];

/**
 * The grids of one file. Evaluation shows the same rows many times over: as a literal, as a slice,
 * padded, mirrored. The catalogue knows which of these is the frame as it is drawn.
 */
export class Catalogue {
  readonly #written = new Map<Value, Grid>();
  readonly #signatures = new Map<Grid, string>();
  readonly #drawn = new Map<string, Grid>();
  /** By anchor, the composed grids that have that row. */
  readonly #holders = new Map<number, Grid[]>();
  /** By a list's offset, the height of the tallest grid that has only its rows. */
  readonly #heights = new Map<number, number>();
  readonly #inside = [0, 1, 2, 3].map(() => new Map<Value, readonly Grid[]>());

  constructor(
    sightings: Sightings,
    found: ReadonlyMap<Value, Sighted>,
    flat: readonly { readonly grid: Grid; readonly value?: Value }[],
  ) {
    // What the drawing code takes apart in its own way is no grid of rows.
    const laidOut = flat
      .flatMap(({ grid }) => (literalsOf(grid).length > 0 ? literalsOf(grid) : [grid.span]))
      .map(({ from }) => from)
      .sort((a, b) => a - b);
    const counts = tally(flat.map(({ value }) => value));
    const isLaidOut = (value: Value, grid: Grid) =>
      counts.has(value) ||
      (laidOut.length > 0 &&
        literalsOf(grid).some(
          ({ from, to }) => countUpTo(laidOut, to - 1) > countUpTo(laidOut, from - 1),
        ));
    for (const value of withJoinedMembers(sightings)) {
      const { grid, isRow = false } = found.get(value) ?? {};
      if (grid && !encodingOf(grid).isDecoded && !isLaidOut(value, grid))
        this.#add(value, grid, isRow);
    }
    const guessed = [...decodedAmong(found)]
      .filter(([value, grid]) => !isLaidOut(value, grid))
      .map(([value, grid]) => ({ value, grid }));
    for (const { value, grid } of [...guessed, ...flat]) {
      if (value && (counts.get(value) ?? 1) === 1) this.#written.set(value, grid);
      this.#signatures.set(grid, `apart ${this.#drawn.size}`);
      this.#drawn.set(`apart ${this.#drawn.size}`, grid);
    }
    for (const grid of collagesAmong(this.all())) this.#drawn.delete(this.#signatures.get(grid)!);
    this.#applyMirrorOptions(sightings);
    for (const grid of this.#drawn.values()) {
      const list = listOf(grid);
      if (!isComposed(grid)) {
        this.#heights.set(list, Math.max(grid.rows.length, this.#heights.get(list) ?? 0));
        continue;
      }
      for (const anchor of new Set(anchorsOf(grid))) {
        const holders = this.#holders.get(anchor) ?? [];
        this.#holders.set(anchor, holders);
        holders.push(grid);
      }
    }
  }

  #add(value: Value, grid: Grid, isRowOfTokens: boolean): void {
    const signature = anchorsOf(grid).join();
    this.#written.set(value, grid);
    this.#signatures.set(grid, signature);
    if (isRowOfTokens) return;
    const earlier = this.#drawn.get(signature);
    const isFinished =
      earlier &&
      !earlier.isReflected &&
      (grid.isReflected ||
        (earlier.form !== 'template' &&
          pathOf(grid.place) === pathOf(earlier.place) &&
          keepsOrder(grid, earlier)));
    if (!earlier) this.#drawn.set(signature, grid);
    else if (isFinished)
      this.#drawn.set(signature, {
        ...grid,
        span: isPassedOn(earlier) ? grid.span : earlier.span,
        form: earlier.form,
      });
    this.#signatures.set(this.#drawn.get(signature)!, signature);
  }

  /** Has a half drawn whole from now on, and returns that. */
  mirror(grid: Grid, kind: Mirror): Grid {
    const whole = grid.mirror === kind ? grid : mirrored(halfOf(grid), kind);
    this.#signatures.set(whole, this.#signatures.get(grid)!);
    this.#drawn.set(this.#signatures.get(grid)!, whole);
    return whole;
  }

  /** `make(rows, { mirror: true })`, `{ rows, mirror: true }`, or a `mirror` that the files lack. */
  #applyMirrorOptions({ calls, values }: Sightings): void {
    const apply = (items: Iterable<Item>) => {
      for (const { value } of items) {
        const half = this.drawn(value);
        if (half?.cells.kind === 'rows' && !half.isReflected) this.mirror(half, 'column');
      }
    };
    const asksForMirror = (value: Value) => {
      const option =
        value.kind === 'table' &&
        field(value, 'mirror', 'mirrored', 'mirrorX', 'symmetric', 'sym')?.value;
      return option && option.kind === 'atom' && truthOf(option);
    };
    for (const { callee, args, isDefined } of calls) {
      const isUnknownHelper = !isDefined && /^(mir|mirror\w*|sym\w*)$/.test(callee);
      if (isUnknownHelper || args.some(({ value }) => asksForMirror(value))) apply(args);
    }
    for (const value of values)
      if (value.kind === 'table' && asksForMirror(value)) apply(value.entries.values());
  }

  /** Each drawing once, in the order in which they were met. */
  all(): Grid[] {
    return [...this.#drawn.values()];
  }

  /** The grid exactly as this value holds it. */
  written(value: Value): Grid | undefined {
    return this.#written.get(value);
  }

  drawn(value: Value): Grid | undefined {
    const grid = this.#written.get(value);
    return grid && this.#drawn.get(this.#signatures.get(grid) ?? '');
  }

  /** The grids that a value is, holds or was made from, down to `depth` levels. */
  inside(value: Value, depth: 0 | 1 | 2 | 3): readonly Grid[] {
    const grid = this.drawn(value);
    if (grid) return [grid];
    const members = depth > 0 && membersOf(value);
    if (!members) return NO_GRIDS;
    const known = this.#inside[depth]!;
    if (!known.has(value)) {
      const grids = new Set<Grid>();
      for (const member of members) {
        const inner = this.inside(member.value, (depth - 1) as 0 | 1 | 2);
        if (inner.length <= 256 || member.value.kind !== 'table')
          for (const each of inner) grids.add(each);
      }
      const made =
        grids.size === 0 && (value.kind === 'list' || value.kind === 'table')
          ? (value.args ?? [])
          : [];
      for (const { value: given } of made)
        for (const each of this.inside(given, 0)) grids.add(each);
      known.set(value, [...grids]);
    }
    return known.get(value)!;
  }

  /** Whether every row of this grid is also a row of a taller one. */
  isPart(grid: Grid): boolean {
    const anchors = anchorsOf(grid);
    let rarest: readonly Grid[] | undefined;
    for (const anchor of anchors) {
      const holders = this.#holders.get(anchor);
      if (!holders) return this.#isSlice(grid);
      if (!rarest || holders.length < rarest.length) rarest = holders;
    }
    const holds = (other: Grid) => {
      if (other.rows.length <= grid.rows.length) return false;
      const others = new Set(anchorsOf(other));
      return anchors.every((anchor) => others.has(anchor));
    };
    return rarest?.slice(0, MOST_COMPARISONS).some(holds) === true || this.#isSlice(grid);
  }

  #isSlice(grid: Grid): boolean {
    return !isComposed(grid) && (this.#heights.get(listOf(grid)) ?? 0) > grid.rows.length;
  }

  /** Whether some row is written once for both grids. */
  shareRows(first: Grid, second: Grid): boolean {
    const anchors = new Set(anchorsOf(first));
    return anchorsOf(second).some((anchor) => anchors.has(anchor));
  }
}

function membersOf(value: Value): Iterable<Item> | undefined {
  if (value.kind === 'table') return value.entries.values();
  if (value.kind === 'list') return value.items;
  return value.kind === 'unknown' ? value.args : undefined;
}

/** Padding or mending a row keeps its pieces in order; flipping it does not. */
function keepsOrder({ cells }: Grid, earlier: Grid): boolean {
  if (cells.kind !== 'rows' || earlier.form === 'tokens') return false;
  return cells.rows.every(
    (row) =>
      row.kind === 'text' &&
      row.pieces.every(({ from }, at) => at === 0 || from > row.pieces[0]!.from),
  );
}
