import type { Colour } from '../../model/types.ts';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { literalsOf } from '../encodings/encodings.ts';
import type { Grid } from '../find/grids.ts';
import type { Palette } from '../find/palettes.ts';
import { rowsIn, type Span } from '../origin.ts';
import { countUpTo } from '../syntax/lines.ts';
import { grouped } from '../tally.ts';
import type { Drawing, Finish, Trace, Use } from '../trace/drawing.ts';
import type { FlatFrame } from './layouts.ts';
import { type Inks, inksFor, Legends, paletteOf } from './palettes.ts';

/** One set of colours that the game gives a grid. */
export interface Colouring {
  readonly drawing: Drawing;
  /** Those that this drawing shows, and those pooled from its neighbours too. */
  readonly own: Inks;
  readonly inks: Inks;
}

/** What the trace shows of one grid. */
export interface Traced {
  /** The usual one first, and then its recolours. */
  readonly colourings: readonly Colouring[];
  readonly flash?: Colour;
}

const cellsOf = (grid: Grid) => literalsOf({ cells: grid.cells });

const painted = (inks: Inks) =>
  [...inks.values()].filter(({ colour, isInferred }) => colour !== null && !isInferred);

const coloursIn = (inks: Inks) => new Set(painted(inks).map(({ colour }) => colour));

const isWhite = (inks: Inks) => coloursIn(inks).size === 1 && coloursIn(inks).has('#ffffff');

/**
 * Colourings are ranked by rule, so that the order of exploring does not matter: known colours, real
 * paint, full strength and every key its own colour come first; then no swap; then source order.
 */
function rankOf(
  { drawing, own, inks }: Colouring,
  most: { colours: number; tokens: number },
  hasOthers: boolean,
): number[] {
  const shown = painted(own);
  const all = [...inks.values()].filter(({ colour }) => colour);
  return [
    (drawing.isHalo ? 1000 : 0) + shown.filter(({ colour }) => colour === undefined).length,
    Number(shown.some(({ isGuessed }) => isGuessed)),
    Number(coloursIn(own).size === 1 && most.colours > 1),
    Number(shown.length < most.tokens),
    Number(drawing.isWeak),
    Number(drawing.isFaded || shown.every(({ colour }) => (colour?.length ?? 0) > 7)),
    Number(shown.some(({ colour, literal }) => colour && !literal)),
    Math.min(2, Math.max(1, drawing.detours)) + Number(hasOthers && isWhite(own)),
    new Set(all.map(({ holder }) => holder?.from)).size > 1 && all.some(({ isDirect }) => isDirect)
      ? 1
      : 0,
    shown.reduce((last, { literal }) => Math.max(last, literal?.from ?? 0), 0),
    drawing.site.from,
  ];
}

function ranked(all: readonly Colouring[]): Traced {
  const most = {
    colours: Math.max(...all.map(({ own }) => coloursIn(own).size)),
    tokens: Math.max(...all.map(({ own }) => painted(own).length)),
  };
  const hasOthers = all.some(({ own }) => !isWhite(own));
  const ranks = new Map(all.map((colouring) => [colouring, rankOf(colouring, most, hasOthers)]));
  const order = all.toSorted((a, b) =>
    ranks.get(a)!.reduce((lead, rank, at) => lead || rank - ranks.get(b)![at]!, 0),
  );
  const first = ranks.get(order[0]!)!;
  // A silhouette, a ghost or a blend is an effect, and no recolour.
  const isLookedUp = ({ own }: Colouring) => painted(own).some(({ entry }) => entry);
  const isRecolour = (colouring: Colouring) =>
    (isLookedUp(colouring) || !isLookedUp(order[0]!) || coloursIn(colouring.own).size > 1) &&
    ranks
      .get(colouring)!
      .slice(0, 7)
      .every((rank, at) => rank <= first[at]! || at === 4);
  const isFlat = (colouring: Colouring) =>
    ranks.get(colouring)![2] === 1 && !ranks.get(colouring)![5];
  const flashes = order.filter(
    (colouring) => isFlat(colouring) && !colouring.drawing.isHalo && colouring.drawing.detours > 1,
  );
  const flash = (flashes.find(({ own }) => isWhite(own)) ?? flashes[0])?.own;
  return {
    colourings: order.filter((colouring, at) => at === 0 || isRecolour(colouring)),
    flash: flash && (painted(flash)[0]!.colour ?? undefined),
  };
}

/** Ties a trace to the grids of one file. */
export class Tracing {
  readonly #drawings = new Map<Grid, Drawing[]>();
  readonly #traced = new Map<Grid, Traced>();
  readonly #models = new Map<Grid, Grid>();
  /** Those of the whole program, by offset alone, which is quick to look up. */
  readonly #uses: ReadonlyMap<number, Trace['uses']>;
  readonly #finishes = new Map<Grid, Finish>();
  readonly #palettes = new Map<Inks, Palette>();
  readonly #read: (span: Span) => string;

  constructor(
    trace: Trace,
    catalogue: Catalogue,
    flat: readonly FlatFrame[],
    path: string,
    read: (span: Span) => string,
  ) {
    this.#read = read;
    const gridsAt = locator(
      trace.drawings.length + trace.finishes.length > 0 ? catalogue.all() : [],
      path,
    );
    for (const { grid, drawings, model } of flat) {
      if (model) this.#models.set(grid, model);
      else if (drawings.length > 0) this.#drawings.set(grid, [...drawings]);
    }
    const mirrors = new Map<Grid, Drawing['mirror']>();
    for (const drawing of trace.drawings) {
      const holders = drawing.first.file === path ? gridsAt(drawing.first) : [];
      const named = drawing.grid && catalogue.drawn(drawing.grid);
      // Rows that were copied or padded on the way are still those of the grid that is as tall.
      const height = drawing.grid?.kind === 'list' ? drawing.grid.items.length : 0;
      const grid = named ?? holders.find(({ rows }) => rows.length === height) ?? holders[0];
      if (!grid || (drawing.layout ? grid.cells.kind !== 'rows' : grid.cells.kind === 'packed'))
        continue;
      if (!this.#drawings.has(grid)) this.#drawings.set(grid, []);
      this.#drawings.get(grid)!.push(drawing);
      if (drawing.mirror) mirrors.set(grid, drawing.mirror);
    }
    for (const [half, mirror] of mirrors) {
      const whole = catalogue.mirror(half, mirror!);
      this.#drawings.set(whole, this.#drawings.get(half)!);
      if (whole !== half) this.#drawings.delete(half);
    }

    const legends = new Legends();
    for (const [grid, drawings] of this.#drawings) {
      const colourings = drawings.map((drawing) => {
        const own = inksFor(grid, drawing);
        return { drawing, own, inks: legends.add(own, drawing.site) };
      });
      this.#traced.set(grid, ranked(colourings));
    }
    this.#uses = grouped(trace.uses, ([{ from }]) => from);
    const gridsNow = mirrors.size > 0 ? locator(catalogue.all(), path) : gridsAt;
    for (const finish of trace.finishes)
      for (const grid of finish.first.file === path ? gridsNow(finish.first) : [])
        this.#finishes.set(grid, finish);
  }

  of(grid: Grid): Traced | undefined {
    return this.#traced.get(grid);
  }

  /** The drawn frame that an undrawn one is laid out like. */
  modelOf(grid: Grid): Grid | undefined {
    return this.#models.get(grid);
  }

  paletteOf(inks: Inks): Palette {
    if (!this.#palettes.has(inks)) this.#palettes.set(inks, paletteOf(inks, this.#read));
    return this.#palettes.get(inks)!;
  }

  /** What else is done with a grid's cells. */
  usesOf({ cells, span }: Grid): Set<Use> {
    const uses = new Set<Use>();
    const add = (holder?: Span) => {
      for (const [{ file }, use] of (holder && this.#uses.get(holder.from)) ?? [])
        if (file === holder!.file) uses.add(use);
    };
    add(span);
    for (const { literal, list } of rowsIn(cells)) {
      add(literal);
      add(list);
    }
    return uses;
  }

  /** The outline and flash that the game adds. */
  finishOf(grid: Grid): Pick<Finish, 'outline' | 'flash'> {
    const [traced, finish] = [this.of(grid), this.#finishes.get(grid)];
    const outline =
      finish?.outline ??
      this.#drawings
        .get(grid)
        ?.find(
          (drawing) =>
            drawing.outline &&
            (drawing.isHalo
              ? drawing !== traced?.colourings[0]!.drawing
              : drawing === traced?.colourings[0]!.drawing),
        )?.outline;
    const flash = finish?.flash ?? traced?.flash;
    return { ...(outline && { outline }), ...(flash && flash !== outline && { flash }) };
  }
}

/** Gives what finds the grids that a cell is written in. */
function locator(grids: readonly Grid[], path: string): (cell: Span) => Grid[] {
  const byStart = new Map<number, { to: number; grids: Grid[] }>();
  for (const grid of grids)
    for (const { file, from, to } of cellsOf(grid)) {
      if (file !== path) continue;
      if (!byStart.has(from)) byStart.set(from, { to, grids: [] });
      const entry = byStart.get(from)!;
      entry.to = Math.max(entry.to, to);
      if (entry.grids.at(-1) !== grid) entry.grids.push(grid);
    }
  const starts = [...byStart.keys()].sort((a, b) => a - b);
  return ({ from }) => {
    const count = countUpTo(starts, from);
    // A mirrored row has a piece for each of its cells, inside the piece of the whole.
    return (
      starts
        .slice(Math.max(0, count - 3), count)
        .reverse()
        .map((start) => byStart.get(start)!)
        .find(({ to }) => from < to)?.grids ?? []
    );
  };
}
