import { type Grid, type Point, readRows } from '../engine/grid.ts';
import { parseHex } from '../model/colour.ts';
import { checkColourCount, checkExtent } from '../model/limits.ts';
import { writeRows } from '../model/text.ts';
import type { PaletteEntry } from '../model/types.ts';

/** Copied pixels, with the place that they came from and the entries that their indices mean. */
export interface Clipping extends Grid, Point {
  readonly entries: readonly PaletteEntry[];
}

const HEADER = /^\s*\/\/ Gridling pixels at (-?\d+),(-?\d+):(.*)$/u;
const ROW = /^\s*'((?:[^'\\]|\\.)*)',?\s*$/u;

/** Quoted rows that paste into a list in code, under a comment that lets them paste back. */
export function writeClipping(clipping: Clipping): string {
  const { x, y, entries, pixels } = clipping;
  const used = new Set(pixels);
  const colours = entries.flatMap(({ key, colour }, at) =>
    used.has(at + 1) ? ` ${key}=${colour ?? 'none'}` : [],
  );
  const rows = writeRows(clipping, entries).map(
    (row) => `'${row.replace(/['\\]|(?<=<)[/!]/g, '\\$&')}',\n`,
  );
  return `// Gridling pixels at ${x},${y}:${colours.join('')}\n${rows.join('')}`;
}

/** Undefined unless the text is a clipping and nothing else. */
export function readClipping(text: string): Clipping | undefined {
  const [first = '', ...lines] = text
    .trim()
    .split(/\r?\n/)
    .filter((line) => line.trim());
  const [, x, y, legend] = HEADER.exec(first) ?? [];
  if (legend === undefined) return undefined;
  const rows = lines.flatMap((line) => ROW.exec(line)?.[1]?.replace(/\\(.)/gu, '$1') ?? []);
  if (rows.length === 0 || rows.length < lines.length) return undefined;
  const entries = [...legend.matchAll(/ (.)=(\S+)/gu)].map(([, key, hex]) => ({
    key: key!,
    colour: parseHex(hex!) ?? null,
  }));
  checkColourCount(entries.length);
  checkExtent({
    width: rows.reduce((most, row) => Math.max(most, [...row].length), 0),
    height: rows.length,
    frames: 1,
  });
  return {
    x: Number(x),
    y: Number(y),
    entries,
    ...readRows(
      rows,
      entries.map(({ key }) => key),
    ),
  };
}
