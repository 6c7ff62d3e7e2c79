import type { Grid } from '../find/grids.ts';
import { suggestsPalette, suggestsSwap, tellingWords } from '../find/names.ts';
import { isIndexed, type Palette } from '../find/palettes.ts';
import { countUpTo } from '../syntax/lines.ts';
import { field, type Sightings, type Table, type Text } from '../values/value.ts';
import { type Findings, PALETTE_FIELDS, type Pairing, VARIANT_FIELDS } from './pairing.ts';

export interface Binding {
  readonly palette: Palette;
  /** The code puts them together, as opposed to the palette merely fitting. */
  readonly isStated: boolean;
  readonly coverage: number;
}

/** Another palette for the same grid. */
export type Recolour = Omit<Pairing, 'coverage'>;

/** Only so many palettes are tried from each source, which keeps binding linear. */
const NEAREST = 6;
const MOST_SHARED = 16;
const MOST_RELATIVES = 32;

/** Among the relatives, the key of palettes that call themselves swaps. */
const SWAPS = '';

/** What speaks for and against a palette that merely fits. Distance only breaks ties. */
const POINTS = {
  coverage: 200,
  likeName: 16,
  sameScope: 4,
  copy: -2,
  fileRank: -3,
  plainList: -8,
  swap: -18,
};

const isCalledPalette = ({ key = '' }: Pairing) => PALETTE_FIELDS.includes(key);

function weightOf(pairing: Pairing): number {
  if (pairing.key === 'swap') return -1;
  return pairing.coverage + (isCalledPalette(pairing) ? 2 : 0);
}

function addTo<Key>(index: Map<Key, Palette[]>, key: Key, palette: Palette, most: number): void {
  const list = index.get(key) ?? [];
  if (list.length < most) list.push(palette);
  index.set(key, list);
}

const keysOf = (palette: Palette) =>
  isIndexed(palette)
    ? `${palette.swatches.size} in ${palette.place?.parent?.name ?? palette.span?.from}`
    : [...palette.swatches.keys()].sort().join('\n');

/** Chooses each grid's palette: the one it is paired with, or else the best fit in reach. */
export class Binder {
  readonly #findings: Findings;
  readonly #pairings: ReadonlyMap<Grid, Pairing[]>;
  /** Palettes that are paired with some grid. */
  readonly #taken: Set<Palette>;
  readonly #chosen = new Set<Palette>();
  readonly #local: Palette[];
  readonly #localOffsets: number[];
  readonly #gridOffsets: number[];
  readonly #shared: Palette[] = [];
  /** 0 for the file itself, 1 for those it imports, 2 for the rest. */
  readonly #fileRanks = new Map<string | undefined, number>();
  readonly #byWord = new Map<string, Palette[]>();
  readonly #words = new Map<Palette, readonly string[]>();
  /** Palettes paired with nothing, by the palette that they copy or else by their keys. */
  readonly #relatives = new Map<string | Palette, Palette[]>();
  readonly #joined: Text[] = [];

  /** `sources` are the file itself, those it imports, and then the rest. */
  constructor(
    findings: Findings,
    pairings: ReadonlyMap<Grid, Pairing[]>,
    sources: readonly Sightings[],
  ) {
    this.#findings = findings;
    this.#pairings = pairings;
    this.#taken = new Set([...pairings.values()].flat().map(({ palette }) => palette));
    const { sightings, catalogue } = findings;
    for (const value of sightings.values) {
      if (
        value.kind === 'table' &&
        field(value, ...VARIANT_FIELDS) &&
        catalogue.inside(value, 2).length > 0
      )
        this.#takeListed(value);
    }
    this.#gridOffsets = catalogue
      .all()
      .map(({ span }) => span.from)
      .sort((a, b) => a - b);
    const [own = [], ...foreign] = sources.map((source) => this.#index(source));
    this.#local = own
      .filter(({ span }) => span?.file === sightings.path)
      .sort((a, b) => a.span!.from - b.span!.from);
    this.#localOffsets = this.#local.map(({ span }) => span!.from);
    for (const palettes of [own, foreign.flat()]) {
      const worth = (palette: Palette) =>
        (this.#taken.has(palette) ? 0 : 50) +
        (suggestsPalette(palette.place) ? 100 : 0) +
        Math.min(40, palette.swatches.size) -
        60 * this.#rankOf(palette);
      const ranked = palettes
        .map((palette) => ({ palette, worth: worth(palette) }))
        .sort((a, b) => b.worth - a.worth);
      this.#shared.push(...ranked.slice(0, MOST_SHARED).map(({ palette }) => palette));
    }
  }

  #rankOf({ span }: Palette): number {
    return this.#fileRanks.get(span?.file) ?? 2;
  }

  #index(source: Sightings): readonly Palette[] {
    const { sightings, palettes } = this.#findings;
    const { path } = source;
    this.#fileRanks.set(
      path,
      path === sightings.path ? 0 : sightings.imports.includes(path) ? 1 : 2,
    );
    const found = palettes.allIn(source);
    const bases = new Set(found.map(({ base }) => base));
    for (const palette of found) {
      if (palette.text && this.#findings.catalogue.written(palette.text)) continue;
      if (palette.text && this.#joined.length < MOST_SHARED) this.#joined.push(palette.text);

      this.#words.set(palette, tellingWords(palette.place));
      for (const word of this.#words.get(palette)!) addTo(this.#byWord, word, palette, NEAREST);
      if (this.#taken.has(palette) || bases.has(palette)) continue;
      const isSwap = path === sightings.path && suggestsSwap(palette.place) && !palette.base;
      addTo(
        this.#relatives,
        isSwap ? SWAPS : (palette.base ?? keysOf(palette)),
        palette,
        MOST_RELATIVES,
      );
    }
    return found;
  }

  /** Palettes that an object lists as its variants belong to it. */
  #takeListed(table: Table): void {
    const { palettes } = this.#findings;
    const listed = field(table, ...VARIANT_FIELDS)?.value;
    if (listed?.kind !== 'table' && listed?.kind !== 'list') return;
    for (const { value } of listed.kind === 'list' ? listed.items : listed.entries.values()) {
      const inner =
        value.kind === 'table' ? field(value, 'swap', ...PALETTE_FIELDS)?.value : undefined;
      for (const each of [value, inner ?? value]) {
        const palette = palettes.of(each);
        if (palette) this.#taken.add(palette);
      }
    }
  }

  /** The palettes that recolour a grid whose own is `palette`. Ask once every grid is bound. */
  othersFor(grid: Grid, palette: Palette): Recolour[] {
    const pairings = this.#pairings.get(grid) ?? [];
    // Among many palettes, a swap that stands on its own could be meant for any of them.
    const areFew = this.#taken.size <= 2 && this.#chosen.size <= 2;
    const swaps = areFew ? (this.#relatives.get(SWAPS) ?? []) : [];
    const hasAlike = this.#relatives.size > 0 && (!isIndexed(palette) || pairings.length === 0);
    const relatives = [
      ...(this.#relatives.get(palette) ?? []),
      ...(hasAlike ? (this.#relatives.get(keysOf(palette)) ?? []) : []),
      ...swaps.filter(({ swatches }) =>
        [...swatches.keys()].every((key) => palette.swatches.has(key)),
      ),
    ];
    const spare = relatives.filter((relative) => !this.#chosen.has(relative));
    const others = [...pairings, ...spare.map((relative) => ({ palette: relative }))];
    // One string of digits divided in another way is not another palette.
    const isSame = (other: Palette) =>
      other === palette || (other.text !== undefined && other.text === palette.text);
    return others.filter((other) => !isSame(other.palette));
  }

  bind(grid: Grid): Binding | undefined {
    const paired = this.#pairings
      .get(grid)
      ?.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best));
    // A swap, or an argument with only some of the keys, overrides a palette that is elsewhere.
    const isSwap = paired?.key === 'swap';
    const isWhole = paired && !isSwap && (paired.coverage === 1 || isCalledPalette(paired));
    const fitting = isWhole ? undefined : this.#bestFit(grid);
    const isFitBetter = fitting && (!paired || isSwap || fitting.coverage > paired.coverage);
    const chosen = isFitBetter ? fitting : paired;
    if (!chosen) return undefined;
    this.#chosen.add(chosen.palette);
    return { palette: chosen.palette, coverage: chosen.coverage, isStated: paired !== undefined };
  }

  #bestFit(grid: Grid): Pairing | undefined {
    const { habits } = this.#findings;
    const painted = habits.painted(grid);
    const words = this.#byWord.size > 0 ? tellingWords(grid.place) : [];
    const at = countUpTo(this.#localOffsets, grid.span.from);
    const joined = this.#joined.flatMap((text) => habits.joined(text, grid) ?? []);
    const nearby = [
      ...words.flatMap((word) => this.#byWord.get(word) ?? []),
      ...this.#local.slice(Math.max(0, at - NEAREST), at + NEAREST / 2),
      ...this.#shared,
    ];
    const candidates =
      grid.form === 'packed'
        ? [...joined, ...nearby.filter(({ form }) => form === 'list')]
        : nearby;

    const swaps = this.#relatives.get(SWAPS) ?? [];
    const position = countUpTo(this.#gridOffsets, grid.span.from);
    let best: (Pairing & { score: number }) | undefined;
    for (const palette of new Set(candidates)) {
      const coverage = habits.coverage(palette, grid, painted);
      const rank = this.#rankOf(palette);
      const isNamed = this.#words.get(palette)?.some((word) => words.includes(word)) ?? false;
      // Any list of colours covers a few digits, so a list needs to cover them all.
      const isFarFetched =
        isIndexed(palette) || rank === 2 || (this.#taken.has(palette) && !isNamed);
      if (coverage < (isFarFetched ? 0.8 : 0.5)) continue;

      const isPlainList = palette.form === 'list' && !suggestsPalette(palette.place);
      if (isPlainList && rank === 2) continue;
      const score =
        coverage * POINTS.coverage +
        (isNamed ? POINTS.likeName : 0) +
        (palette.place?.parent === grid.place?.parent ? POINTS.sameScope : 0) +
        (isPlainList ? POINTS.plainList : 0) +
        (palette.base ? POINTS.copy : 0) +
        (swaps.includes(palette) ? POINTS.swap : 0) +
        rank * POINTS.fileRank -
        this.#distance(palette, grid, position);
      const isEarlier =
        score === best?.score && (palette.span?.from ?? 0) < (best.palette.span?.from ?? 0);
      if (!best || score > best.score || isEarlier) best = { palette, coverage, score };
    }
    return best;
  }

  /** Below 1, and growing with the grids between them. A palette above is nearer than one below. */
  #distance({ span }: Palette, grid: Grid, position: number): number {
    if (span?.file !== grid.span.file) return 0;
    const between = Math.abs(countUpTo(this.#gridOffsets, span.from) - position);
    const steps = span.from < grid.span.from ? between : between + 1.5;
    return steps / (steps + 1);
  }
}
