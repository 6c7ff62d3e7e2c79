import { isKeyedByPixel } from '../find/colour-tables.ts';
import type { Palette, PaletteFinder } from '../find/palettes.ts';
import type { Sightings } from '../values/value.ts';
import type { Candidate } from './candidates.ts';

/** A slip of the finger is a cell or two. */
const MOST_SLIPS = 2;
const MOST_OVERLAYS = 256;

const COMPARED = /(?:[=!]=|\bcase) *(['"])(.)\1/g;

/** `{ ...PAL, ...more }`, `Object.assign({}, PAL, more)` and `more[key] || PAL[key]`. */
const EXTENDED =
  /\{\s*\.\.\.([\w$]+),\s*\.\.\.|assign\(\{\}, ?([\w$]+),|(?:\|\||\?\?|\bor) ?([\w$]+)\[|\] ?: ?([\w$]+)\[|\{\*\*(\w+), ?\*\*/g;

/** How many cells of all the sprites in this palette have each key that it lacks. */
function countStrangers(all: readonly Candidate[], palette: Palette): Map<string, number> {
  const counts = new Map<string, number>();
  const grids = all.flatMap(({ binding, group }) =>
    binding?.palette === palette ? group.frames : [],
  );
  for (const row of grids.flatMap(({ grid }) => grid.rows)) {
    for (const cell of row)
      if (!palette.swatches.has(cell)) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  }
  return counts;
}

/** Tells keys that a game colours while it runs from keys that were mistyped or forgotten. */
export class RunTimeKeys {
  /** Keys whose colour is computed, or that the code picks out by name. */
  readonly #handled = new Set<string>();
  /** Palettes that no sprite is drawn in, and so may add to another. */
  readonly #overlays: Palette[] = [];
  /** The names of palettes that the code adds other colours to. */
  readonly #extended: Set<unknown>;
  readonly #strangers = new Map<Palette, Map<string, number>>();
  readonly #all: readonly Candidate[];

  constructor(sources: readonly Sightings[], palettes: PaletteFinder, all: readonly Candidate[]) {
    this.#all = all;
    const { code } = sources[0]!;
    const bound = new Set(all.map(({ binding }) => binding?.palette));
    for (const source of sources) {
      for (const table of source.values) {
        if (table.kind !== 'table' || !isKeyedByPixel(table)) continue;
        for (const [key, { value }] of table.entries)
          if (value.kind === 'unknown' && !palettes.of(table)?.swatches.has(key))
            this.#handled.add(key);
        const palette = source === sources[0] ? palettes.of(table) : undefined;
        if (palette && !bound.has(palette) && this.#overlays.length < MOST_OVERLAYS)
          this.#overlays.push(palette);
      }
    }
    for (const [, , key] of code.matchAll(COMPARED)) this.#handled.add(key!);
    const matches = sources.flatMap((source) => [...source.code.matchAll(EXTENDED)]);
    this.#extended = new Set(matches.map((match) => match.slice(1).find(Boolean)));
  }

  /** `token` is used by a sprite in `palette`, and has no colour there. */
  has(token: string, palette: Palette): boolean {
    // A second palette with mostly the same keys is a variant, and the first one lacks the key.
    const adds = ({ swatches, base }: Palette) =>
      swatches.has(token) &&
      (base === palette ||
        [...swatches.keys()].filter((key) => palette.swatches.has(key)).length * 2 <
          palette.swatches.size);
    return (
      this.#handled.has(token) ||
      this.#overlays.some(adds) ||
      (this.#extended.has(palette.place?.name) && this.#countCells(token, palette) > MOST_SLIPS)
    );
  }

  #countCells(token: string, palette: Palette): number {
    if (!this.#strangers.has(palette))
      this.#strangers.set(palette, countStrangers(this.#all, palette));
    return this.#strangers.get(palette)!.get(token) ?? 0;
  }
}
