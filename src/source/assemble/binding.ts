import type { Grid } from '../find/grids.ts';
import { suggestsPalette, tellingWords } from '../find/names.ts';
import { isIndexed, type Palette } from '../find/palettes.ts';
import { countUpTo } from '../syntax/lines.ts';
import type { Sightings, Text } from '../values/value.ts';
import { type Findings, PALETTE_FIELDS, type Pairing } from './pairing.ts';

export interface Binding {
  readonly palette: Palette;
  /** The code puts them together, as opposed to the palette merely fitting. */
  readonly isStated: boolean;
  readonly coverage: number;
  /** Other palettes that recolour the same grid. */
  readonly others: readonly Pick<Pairing, 'palette' | 'key'>[];
}

/** Only so many palettes are tried from each source, which keeps binding linear. */
const NEAREST = 6;
const MOST_SHARED = 16;
const MOST_RELATIVES = 32;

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
  readonly #local: Palette[];
  readonly #localOffsets: number[];
  readonly #gridOffsets: number[];
  readonly #shared: Palette[] = [];
  readonly #fileRanks = new Map<string | undefined, number>();
  readonly #byWord = new Map<string, Palette[]>();
  readonly #words = new Map<Palette, readonly string[]>();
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

  #index({ path, values }: Sightings): Palette[] {
    const { sightings, palettes, catalogue } = this.#findings;
    this.#fileRanks.set(
      path,
      path === sightings.path ? 0 : sightings.imports.includes(path) ? 1 : 2,
    );
    const found: Palette[] = [];
    for (const value of values) {
      const palette = palettes.of(value);
      const isJoined =
        value.kind === 'text' &&
        (palette ||
          (/^([\da-f]{3})+$/i.test(value.value) && /^C$|pal|col/i.test(String(value.place?.name))));
      if (isJoined && this.#joined.length < MOST_SHARED) this.#joined.push(value);
      if (!palette || catalogue.written(value)?.form === 'tokens') continue;
      // Keys longer than this name colours; no cell is spelled that way.
      if (![...palette.swatches.keys()].some((key) => key.length <= 3)) continue;
      found.push(palette);
      this.#words.set(palette, tellingWords(palette.place));
      for (const word of this.#words.get(palette)!) addTo(this.#byWord, word, palette, NEAREST);
      if (this.#taken.has(palette)) continue;
      addTo(this.#relatives, palette.base ?? keysOf(palette), palette, MOST_RELATIVES);
    }
    return found;
  }

  bind(grid: Grid): Binding | undefined {
    const pairings = this.#pairings.get(grid) ?? [];
    const worth = ({ coverage, key, holder }: Pairing) =>
      coverage +
      (key && PALETTE_FIELDS.includes(key) ? 2 : 0) +
      (holder && this.#isNamedAlike(key, grid) ? 0.01 : 0) -
      (key === 'swap' ? 2 : 0);
    const best = pairings.reduce<Pairing | undefined>(
      (a, b) => (a && worth(a) >= worth(b) ? a : b),
      undefined,
    );
    const isSwap =
      best &&
      (best.key === 'swap' ||
        (best.coverage < 1 && !(best.key && PALETTE_FIELDS.includes(best.key))));
    const fitting = !best || isSwap ? this.#bestFit(grid) : undefined;
    const chosen =
      fitting && fitting.coverage > (best?.key === 'swap' ? 0 : (best?.coverage ?? 0))
        ? fitting
        : best;
    if (!chosen) return undefined;
    const { palette, coverage } = chosen;
    const isKeyed = !isIndexed(palette);
    const relatives = [
      ...(this.#relatives.get(palette) ?? []),
      ...(isKeyed || !best ? (this.#relatives.get(keysOf(palette)) ?? []) : []),
    ];
    const others = [...pairings, ...relatives.map((relative) => ({ palette: relative }))].filter(
      (other) => other.palette !== palette,
    );
    return { palette, coverage, isStated: best !== undefined, others };
  }

  #isNamedAlike(key: string | undefined, grid: Grid): boolean {
    return tellingWords({ name: key ?? '' }).some((word) =>
      tellingWords(grid.place).includes(word),
    );
  }

  #bestFit(grid: Grid): Pairing | undefined {
    const { habits } = this.#findings;
    const painted = habits.painted(grid);
    const words = tellingWords(grid.place);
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

    let best: (Pairing & { score: number }) | undefined;
    for (const palette of new Set(candidates)) {
      const coverage = habits.coverage(palette, grid, painted);
      const rank = this.#rankOf(palette);
      const isNamed = this.#words.get(palette)?.some((word) => words.includes(word)) ?? false;
      // Any list of colours covers a few digits, so a list needs to cover them all.
      const isFarFetched =
        isIndexed(palette) || rank === 2 || (this.#taken.has(palette) && !isNamed);
      if (coverage < (isFarFetched ? 0.8 : 0.5)) continue;
      if (palette.form === 'list' && rank === 2 && !suggestsPalette(palette.place)) continue;
      const score =
        coverage * 200 +
        (isNamed ? 16 : 0) +
        (palette.place?.parent === grid.place?.parent ? 4 : 0) +
        (isIndexed(palette) && !suggestsPalette(palette.place) && palette.form !== 'joined'
          ? -8
          : 0) +
        (palette.base ? -2 : 0) -
        rank * 3 -
        this.#distance(palette, grid);
      const isEarlier =
        score === best?.score && (palette.span?.from ?? 0) < (best.palette.span?.from ?? 0);
      if (!best || score > best.score || isEarlier) best = { palette, coverage, score };
    }
    return best;
  }

  /** Below 1, and growing with the grids between them. A palette above is nearer than one below. */
  #distance({ span }: Palette, grid: Grid): number {
    if (span?.file !== grid.span.file) return 0;
    const between = Math.abs(
      countUpTo(this.#gridOffsets, span.from) - countUpTo(this.#gridOffsets, grid.span.from),
    );
    const steps = span.from < grid.span.from ? between : between + 1.5;
    return steps / (steps + 1);
  }
}
