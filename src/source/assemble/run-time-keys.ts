import { isKeyedByPixel } from '../find/colour-tables.ts';
import type { Grid } from '../find/grids.ts';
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

function countCells(grids: readonly Grid[], token: string): number {
  let count = 0;
  for (const { rows } of grids) {
    for (const row of rows) for (const cell of row) if (cell === token) count++;
  }
  return count;
}

/** Tells keys that a game colours while it runs from keys that were mistyped or forgotten. */
export class RunTimeKeys {
  /** Keys whose colour is computed, or that the code picks out by name. */
  readonly #handled = new Set<string>();
  /** Palettes that no sprite is drawn in, and so may add to another. */
  readonly #overlays: Palette[] = [];
  /** The names of palettes that the code adds other colours to. */
  readonly #extended: Set<unknown>;

  constructor(sources: readonly Sightings[], palettes: PaletteFinder, all: readonly Candidate[]) {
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

  /** `token` is in `grids` and has no colour in `palette`. */
  has(token: string, palette: Palette, grids: readonly Grid[]): boolean {
    // A second palette with mostly the same keys is a variant, and the first one lacks the key.
    const adds = ({ swatches, base }: Palette) =>
      swatches.has(token) &&
      (base === palette ||
        [...swatches.keys()].filter((key) => palette.swatches.has(key)).length * 2 <
          palette.swatches.size);
    return (
      this.#handled.has(token) ||
      this.#overlays.some(adds) ||
      (this.#extended.has(palette.place?.name) && countCells(grids, token) > MOST_SLIPS)
    );
  }
}
