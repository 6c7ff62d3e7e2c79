import type { Catalogue } from '../find/catalogue.ts';
import type { Grid } from '../find/grids.ts';
import { nameOf, pathOf, stemOf, suggestsMotion } from '../find/names.ts';
import {
  field,
  type Item,
  type List,
  type Place,
  type Sightings,
  type Table,
} from '../values/value.ts';
import type { Binding } from './binding.ts';
import { type Findings, PALETTE_FIELDS } from './pairing.ts';

/** The options of a call describe its sprite if they have one of these. */
const SETTING_FIELDS = ['fps', 'frameRate', 'particles', 'outline'];

interface Frame {
  readonly grid: Grid;
  /** Its entry in a list of frames. */
  readonly item?: Item;
}

/** The frames of one sprite. */
export interface Group {
  readonly frames: readonly Frame[];
  readonly place?: Place;
  /** The object that describes it, which may give a name, fps, a look and variants. */
  readonly record?: Table;
  /** The record lists the frames and gives the palette, so nothing about it is a guess. */
  readonly isDeclared?: boolean;
}

/**
 * Objects with a palette and a list of `frames`. They are sprites whatever their pixels look like.
 */
export function declaredGroups({ sightings, catalogue, palettes, habits }: Findings): Group[] {
  const isPalette = ({ value }: Item) =>
    value.kind === 'text' ||
    palettes.of(value) !== undefined ||
    (value.kind === 'table' && value.entries.size === 0);
  const groups: Group[] = [];
  const seen = new Set<Grid | undefined>();
  for (const record of sightings.values) {
    if (record.kind !== 'table') continue;
    const entry = field(record, 'frames');
    const palette = field(record, ...PALETTE_FIELDS);
    if (entry?.value.kind !== 'list' || !palette || !isPalette(palette)) continue;
    const frames = entry.value.items.flatMap((item) => {
      const drawn = catalogue.drawn(item.value);
      const written = catalogue.written(item.value);
      const grid = drawn?.isReflected && !written?.isReflected ? drawn : written;
      return grid ? [{ grid, item }] : [];
    });
    // A list of colours that the rows do not index is something else, such as sparks.
    const list = palette.value.kind === 'list' ? palettes.of(palette.value) : undefined;
    if (list && frames.every(({ grid }) => habits.coverage(list, grid, habits.painted(grid)) === 0))
      continue;
    // A later object with the very same frames is a recolour, and is found as a variant.
    const grids = frames.map(({ item }) => catalogue.written(item.value));
    if (grids.every((grid) => seen.has(grid))) continue;
    for (const grid of grids) seen.add(grid);
    groups.push({ frames, place: record.place, record, isDeclared: true });
  }
  return groups;
}

/** Pixels go by the name of their record, unless it is just a table that holds one named grid. */
function placeOf(place: Place | undefined, record: Table | undefined): Place | undefined {
  if (!record?.place) return place;
  const isNamedAlike = record.place === place?.parent && nameOf(place) === nameOf(record.place);
  const isTerse = /^[a-z]$/.test(String(place?.name)) && record.entries.size > 1;
  return isNamedAlike || isTerse || field(record, 'fps', 'frameRate') ? record.place : place;
}

/** The share of cells that are equal, among those that are painted in either grid. */
function similarity(first: Grid, second: Grid): number {
  let painted = 0;
  let equal = 0;
  first.rows.forEach((row, y) => {
    for (let x = 0; x < first.width; x++) {
      const [one = '', other = ''] = [row[x], second.rows[y]?.[x]];
      const isClear =
        one === other && (one === '.' || one === ' ' || one === '0' || one === '' || one === '_');
      if (!isClear) painted++;
      if (!isClear && one === other) equal++;
    }
  });
  return painted === 0 ? 0 : equal / painted;
}

/** Puts the other grids together into animations, by the lists they are in and by their names. */
export class Grouper {
  readonly #catalogue: Catalogue;
  readonly #bindings: ReadonlyMap<Grid, Binding | undefined>;
  readonly #records = new Map<Grid | List, Table>();

  /** `bindings` has every grid that is to be grouped. */
  constructor(catalogue: Catalogue, bindings: ReadonlyMap<Grid, Binding | undefined>) {
    this.#catalogue = catalogue;
    this.#bindings = bindings;
  }

  group({ values, calls }: Sightings): Group[] {
    for (const { args } of calls) {
      const options = args.find(
        ({ value }) => value.kind === 'table' && field(value, ...SETTING_FIELDS),
      )?.value;
      if (options?.kind === 'table') this.#noteRecord(options, args);
    }
    for (const table of values)
      if (table.kind === 'table') this.#noteRecord(table, table.entries.values());
    const groups: Group[] = [];
    const grouped = new Set<Grid>();
    for (const list of values) {
      const group = list.kind === 'list' ? this.#listed(list) : undefined;
      if (!group || group.frames.every(({ grid }) => grouped.has(grid))) continue;
      groups.push(group);
      for (const { grid } of group.frames) grouped.add(grid);
    }
    return [
      ...groups,
      ...this.#namedAlike([...this.#bindings.keys()].filter((grid) => !grouped.has(grid))),
    ];
  }

  /**
   * An object describes the one grid or list of frames that it holds, or that it is passed with.
   */
  #noteRecord(table: Table, members: Iterable<Item>): void {
    const held = [...members].flatMap<Grid | List>(({ value }) => {
      const grid = this.#catalogue.drawn(value);
      if (grid) return this.#bindings.has(grid) ? [grid] : [];
      return value.kind === 'list' &&
        this.#catalogue.inside(value, 2).some((inner) => this.#bindings.has(inner))
        ? [value]
        : [];
    });
    if (held.length === 1 && !this.#records.has(held[0]!)) this.#records.set(held[0]!, table);
  }

  #listed(list: List): Group | undefined {
    if (this.#catalogue.drawn(list)?.form === 'rows') return undefined;
    const frames: Frame[] = [];
    for (const item of list.items) {
      const [grid, other] = this.#catalogue.inside(item.value, item.value.kind === 'list' ? 0 : 2);
      const isNamed = item.value.kind === 'table' && field(item.value, 'name', 'id');
      if (!grid || other || isNamed || !this.#bindings.has(grid)) return undefined;
      frames.push({ grid, item });
    }
    const record = this.#records.get(list);
    const isStated =
      list.place?.name === 'frames' ||
      (record !== undefined && field(record, 'fps', 'frameRate') !== undefined);
    const grids = frames.map(({ grid }) => grid);
    // A list that only mentions one grid, defined elsewhere, should not rename it.
    const isMention =
      frames.length === 1 && !isStated && !record && grids[0]!.place?.parent !== list.place;
    if (frames.length === 0 || isMention) return undefined;
    const isSuggested = isStated || suggestsMotion(list.place);
    const belongs = (grid: Grid, at: number) =>
      at === 0 ||
      (this.#match(grids[0]!, grid, isStated) &&
        (isSuggested ||
          (frames.length <= 12 &&
            this.#resembles(grids[at - 1]!, grid, frames.length > 2 ? 0.5 : 0.35))));
    return grids.every(belongs)
      ? { frames, place: placeOf(list.place, record), record }
      : undefined;
  }

  #namedAlike(grids: readonly Grid[]): Group[] {
    const groups: { frames: Frame[]; place?: Place; record?: Table }[] = [];
    const byStem = new Map<string, (typeof groups)[number]>();
    for (const grid of grids) {
      const record = this.#records.get(grid);
      const place = placeOf(grid.place, record);
      const stem =
        typeof place?.name === 'string'
          ? { name: stemOf(place.name), parent: place.parent }
          : undefined;
      const group = stem && byStem.get(pathOf(stem));
      const last = group?.frames.at(-1)!.grid;
      const isNext =
        last && pathOf(last.place) !== pathOf(grid.place) && this.#match(last, grid, false);
      if (group && isNext && (suggestsMotion(place) || this.#resembles(last, grid, 0.3))) {
        group.frames.push({ grid });
        group.place = stem;
      } else {
        groups.push({ frames: [{ grid }], place, record });
        if (stem) byStem.set(pathOf(stem), groups.at(-1)!);
      }
    }
    return groups;
  }

  #match(first: Grid, second: Grid, mayDifferInSize: boolean): boolean {
    const [one, other] = [first, second].map((grid) => this.#bindings.get(grid)?.palette);
    const isSameSize = first.width === second.width && first.rows.length === second.rows.length;
    const isSamePalette =
      one === other ||
      (one?.span !== undefined && one.span === other?.span) ||
      (one && other && coloursOf(one) === coloursOf(other));
    return Boolean(isSamePalette) && (isSameSize || mayDifferInSize);
  }

  #resembles(first: Grid, second: Grid, least: number): boolean {
    return similarity(first, second) >= least || this.#catalogue.shareRows(first, second);
  }
}

const coloursOf = ({ swatches }: Binding['palette']) =>
  Array.from(swatches, ([key, { colour }]) => key + colour).join();
