import type { Span } from '../origin.ts';
import { newSightings, type Sightings, type Table, type Value } from '../values/value.ts';
import { readColour } from './colours.ts';
import { pathOf } from './names.ts';
import { PaletteFinder } from './palettes.ts';

/** The part of a file that other files consult when they look for a palette. */
export interface Colours {
  readonly all: Sightings;
  /** Those in code that the top level does not reach, which a file that imports it has not seen. */
  readonly unreached: Sightings;
  /** Equal as long as they are the same and in the same places; empty if there are none. */
  readonly fingerprint: string;
}

const MOST_TABLES = 128;

/** `{ x, y }` and `{ w, h }` have short keys too. */
const MEASURES = /^[xyzwhdijnrtuv]$/;

/** A table from single keys to colours, of which some or all are known only when the game runs. */
export function isKeyedByPixel({ entries }: Table): boolean {
  let isTelling = false;
  for (const [key, { value }] of entries) {
    const isColour = value.kind !== 'unknown' && readColour(value) !== undefined;
    if (key.length !== 1 || !(isColour || value.kind === 'unknown')) return false;
    isTelling ||= (isColour && value.kind !== 'atom') || !MEASURES.test(key);
  }
  return isTelling;
}

/** `{ k: 'ink' }` is a palette to a file that can see what `ink` is. */
function namesColours({ entries }: Table): boolean {
  const named = [...entries].filter(
    ([key, { value }]) => key.length <= 2 && value.kind === 'text' && /^\w{2,}$/.test(value.value),
  );
  return named.length * 2 > entries.size;
}

const offsetsOf = (span?: Span) => span && [span.file, span.from, span.to];

/** Enough of a value to tell what it is as a palette (depth 0), a pair, a colour or a channel. */
function describe(value: Value, depth: number): unknown {
  if (value.kind === 'table' || value.kind === 'list' || value.kind === 'unknown') {
    const members =
      value.kind === 'table'
        ? [...value.entries]
        : [...((value.kind === 'list' ? value.items : value.args) ?? []).entries()];
    const isTelling = depth === 0 || (depth < 4 && members.length <= 4);
    const parts = isTelling ? members : [];
    return [
      value.kind === 'unknown' ? value.callee : value.kind,
      offsetsOf(value.span),
      parts.map(([key, item]) => [key, offsetsOf(item.span), describe(item.value, depth + 1)]),
    ];
  }
  if (value.kind === 'text') return [value.value, value.pieces, offsetsOf(value.literal)];
  if (value.kind === 'number') return [value.value, value.hexDigits, offsetsOf(value.literal)];
  return value.kind === 'atom' ? [value.value] : value.kind;
}

/** The first `reached` values are those of the file's top level. */
export function coloursIn(sightings: Sightings, reached: number): Colours {
  const finder = new PaletteFinder([sightings]);
  const [all, unreached] = [newSightings(sightings.path, ''), newSightings(sightings.path, '')];
  const described: unknown[] = [];
  let count = 0;
  for (const value of sightings.values) {
    const isUnreached = ++count > reached;
    const isTable = value.kind === 'table';
    if (!finder.of(value) && !(isTable && (isKeyedByPixel(value) || namesColours(value)))) continue;
    all.values.add(value);
    if (isUnreached) unreached.values.add(value);
    const base = isTable && offsetsOf(value.base?.span);
    described.push([isUnreached, pathOf(value.place), base, describe(value, 0)]);
    if (all.values.size === MOST_TABLES) break;
  }
  return { all, unreached, fingerprint: described.length > 0 ? JSON.stringify(described) : '' };
}
