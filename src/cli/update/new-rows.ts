import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { Refusal } from '../../model/refusal.ts';
import { frameGrid } from '../../model/sprite.ts';
import { writeRows } from '../../model/text.ts';
import type { Art } from '../../model/types.ts';
import { contentOf } from '../../open.ts';
import type { FoundSprite } from '../../source/reading.ts';
import { reasonFor } from '../files/disk.ts';
import { readGridText } from './grid-text.ts';

/** Colours must match exactly. Where two keys have one colour, a pixel keeps the key that it had. */
function rowsFromImage(
  image: Art,
  { text, origin }: FoundSprite,
  old: readonly string[],
): string[] {
  const colours = new Map(text.palette.map(({ key, colour }) => [key, colour]));
  const entries = image.palette.entries.map(({ colour }) => {
    const entry = text.palette.find((one) => one.colour === colour);
    if (!entry) throw new Refusal(`It uses ${colour}, which the sprite's palette lacks.`);
    return entry;
  });
  const rows = writeRows(frameGrid(image.sprite, 0), entries, origin.blank);
  return keepingOld(rows, old, (key) => colours.get(key) ?? null);
}

/** A cell that means what it meant before stays as it was spelled. */
function keepingOld(
  rows: readonly string[],
  old: readonly string[],
  meaningOf: (key: string) => string | null,
): string[] {
  return rows.map((row, y) => {
    const before = [...(old[y] ?? '')];
    const choose = (key: string, x: number) =>
      before[x] !== undefined && meaningOf(before[x]) === meaningOf(key) ? before[x] : key;
    return Array.from(row, choose).join('');
  });
}

function rowsFromText(
  grid: string,
  { text, origin }: FoundSprite,
  old: readonly string[],
): string[] {
  const keys = new Set(text.palette.map(({ key }) => key));
  const blanks = new Set([origin.blank, '.', ...old.join('')].filter((key) => !keys.has(key)));
  const size = { width: [...(old[0] ?? '')].length, height: old.length };
  const rows = readGridText(grid, { keys, blanks, ...size }).map((row) =>
    Array.from(row, (key) => (keys.has(key) ? key : origin.blank)).join(''),
  );
  return keepingOld(rows, old, (key) => (keys.has(key) ? key : null));
}

/** The rows that `--from` gives a frame, in its sprite's keys. */
export async function readNewRows(
  from: string,
  cwd: string,
  sprite: FoundSprite,
  frame: number,
): Promise<string[]> {
  const old = sprite.text.frames[frame]!;
  try {
    const content = await contentOf({ name: from, bytes: readFileSync(resolve(cwd, from)) });
    if (content.kind === 'project') throw new Refusal('It is a project, not a grid or an image.');
    return content.kind === 'image'
      ? rowsFromImage(content.art, sprite, old)
      : rowsFromText(content.source.text, sprite, old);
  } catch (error) {
    throw new Refusal(`Could not use ${from}. ${reasonFor(error)}`, { cause: error });
  }
}
