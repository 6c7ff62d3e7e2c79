import type { Catalogue } from '../find/catalogue.ts';
import { readColour } from '../find/colours.ts';
import type { Grid } from '../find/grids.ts';
import { looksDrawn } from '../find/likeness.ts';
import type { Palette, PaletteFinder } from '../find/palettes.ts';
import {
  field,
  type Item,
  type List,
  numberOf,
  type Sightings,
  type Table,
  type Value,
} from '../values/value.ts';
import type { Habits } from './fit.ts';

export const PALETTE_FIELDS = ['palette', 'pal', 'colors', 'colours', 'legend'];

export const VARIANT_FIELDS = ['variants', 'swaps', 'skins', 'palettes'];

/** A palette that the code puts right beside a grid. */
export interface Pairing {
  readonly palette: Palette;
  readonly coverage: number;
  /** The object that holds the palette: it holds the grid too, or is the options of a call. */
  readonly holder?: Table;
  readonly key?: string;
}

export interface Findings {
  readonly sightings: Sightings;
  readonly catalogue: Catalogue;
  readonly palettes: PaletteFinder;
  readonly habits: Habits;
}

const MOST_PAIRINGS = 64;

/** For each grid, the palettes in the same object, then in a parallel list, then in the same call. */
export function findPairings({
  sightings,
  catalogue,
  palettes,
  habits,
}: Findings): Map<Grid, Pairing[]> {
  const pairings = new Map<Grid, Pairing[]>();

  const pair = (grid: Grid, value: Value, holder?: Table, key?: string) => {
    const known = pairings.get(grid) ?? [];
    if (known.length >= MOST_PAIRINGS) return;
    const painted = habits.painted(grid);
    const digits = holder && numberOf(field(holder, 'digits')?.value);
    const palette =
      habits.joined(value, grid, digits) ??
      (value.kind === 'text' && grid.form === 'packed' ? undefined : palettes.of(value)) ??
      inkPalette(value, painted, key);
    if (!palette || known.some((other) => other.palette === palette)) return;
    const coverage = habits.coverage(palette, grid, painted);
    const isCalledPalette =
      key !== undefined && PALETTE_FIELDS.includes(key) && palette.form !== 'list';
    if (coverage === 0 && !isCalledPalette) return;
    known.push({ palette, coverage, holder, key });
    pairings.set(grid, known);
  };
  const mayColour = ({ value }: Item) =>
    !catalogue.drawn(value)?.tokens.has('.') &&
    (value.kind === 'text' ? /^(#|[\da-f]+$|rgb)/i.test(value.value) : palettes.of(value));

  for (const table of sightings.values) {
    if (table.kind !== 'table') continue;
    const colours = [...table.entries].filter(([key, item]) => key !== 'name' && mayColour(item));
    if (colours.length === 0 || colours.length > 16) continue;
    // Several grids and several palettes in one table say nothing about which goes with which.
    const holdsSeveral =
      [...table.entries.values()].filter(({ value }) => catalogue.drawn(value)).length > 1;
    if (holdsSeveral && colours.length > 1 && !field(table, ...PALETTE_FIELDS)) continue;
    for (const [name, { value }] of table.entries) {
      // Grids further inside may have a palette of their own, which this one does not recolour.
      const isOwn = name === 'frames' || catalogue.drawn(value) !== undefined;
      for (const grid of catalogue
        .inside(value, 3)
        .filter((inner) => isOwn || !pairings.has(inner))) {
        for (const [key, item] of colours)
          if (item.value !== value) pair(grid, item.value, table, key);
      }
    }
  }

  for (const [grids, colours] of parallelLists(sightings, catalogue)) {
    grids.items.forEach(({ value }, at) => {
      const grid = catalogue.drawn(value);
      if (grid) pair(grid, colours.items[at]!.value);
    });
  }

  const argumentLists = [
    ...sightings.calls.map(({ args }) => args),
    // A tuple such as `[rows, palette]` is a call waiting to be made.
    ...[...sightings.values].flatMap((value) =>
      value.kind === 'list' && value.items.length <= 4 && !catalogue.written(value)
        ? [value.items]
        : [],
    ),
  ];
  for (const args of argumentLists) {
    const colours = args.flatMap(({ value }): { value: Value; options?: Table; key?: string }[] => {
      if (mayColour({ value })) return [{ value }];
      if (value.kind !== 'table' || catalogue.inside(value, 2).some(looksDrawn)) return [];
      const keys = [...PALETTE_FIELDS, 'swap'].filter((key) => value.entries.has(key));
      return keys.map((key) => ({ value: value.entries.get(key)!.value, options: value, key }));
    });
    if (colours.length === 0 || colours.length > 8) continue;
    for (const { value } of args) {
      const grids = catalogue.inside(value, value.kind === 'table' ? 1 : 2);
      for (const grid of grids.length <= MOST_PAIRINGS ? grids : []) {
        for (const each of colours)
          if (each.value !== value) pair(grid, each.value, each.options, each.key);
      }
    }
  }
  return pairings;
}

/** One colour is the whole palette of a grid that has one key. */
function inkPalette(value: Value, painted: readonly string[], key = 'colour'): Palette | undefined {
  const ink = painted.length === 1 && /colou?r|ink|fill/i.test(key) ? readColour(value) : undefined;
  return ink?.colour ? { swatches: new Map([[painted[0]!, ink]]), form: 'table' } : undefined;
}

/** Lists of packed strings, each with an equally long list of joined palettes. */
function parallelLists({ values }: Sightings, catalogue: Catalogue): [List, List][] {
  const lists = [...values].filter((value) => value.kind === 'list');
  const isPalettes = ({ items }: List) =>
    items.length > 1 &&
    items.every(({ value }) => value.kind === 'text' && /^([\da-f]{3})*$/i.test(value.value)) &&
    items.some(({ value }) => value.kind === 'text' && value.value.length > 6);
  const byLength = new Map(lists.filter(isPalettes).map((list) => [list.items.length, list]));
  return lists.flatMap((list): [List, List][] => {
    const colours = byLength.get(list.items.length);
    return colours && list.items.some(({ value }) => catalogue.drawn(value)?.form === 'packed')
      ? [[list, colours]]
      : [];
  });
}
