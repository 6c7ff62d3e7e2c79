import { namer } from '../../model/names.ts';
import type { Art } from '../../model/types.ts';
import { upperSnake } from '../script.ts';

/** What a script's constants and comments say about one sprite. */
export interface LegendEntry {
  readonly name: string;
  readonly firstFrame: number;
  readonly variants: readonly string[];
}

const nameFrom = (constant: string) => constant.replace(/^SPRITE_/, '').toLowerCase();

/** JSON in ASCII that can end neither a comment nor a `<script>`. */
const safeJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[^ -~]|</g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A constant for each sprite's first frame. A comment adds the names that it cannot tell. */
export function writeLegend(arts: readonly Art[]): string {
  const distinct = namer();
  let frame = 0;
  const lines = arts.map(({ sprite: { name, frames, variants } }) => {
    const constant = distinct(`SPRITE_${upperSnake(name).replace(/^SPRITE_/, '')}`);
    const names = [name, ...variants.map((variant) => variant.name)];
    const isTold = names.length === 1 && name === nameFrom(constant);
    const line = `const ${constant} = ${frame};${isTold ? '' : ` // ${safeJson(names)}`}\n`;
    frame += frames.length;
    return line;
  });
  return lines.join('');
}

function namesIn(comment = ''): string[] {
  try {
    const names: unknown = JSON.parse(comment);
    return Array.isArray(names) ? names.map(String) : [];
  } catch {
    return [];
  }
}

/** The entries that are left in the text. Together they cover the frames, or there are none. */
export function readLegend(text: string, frameCount: number): LegendEntry[] {
  const declaration = /\b(SPRITE_[A-Z\d_]+) *= *(\d+)\b(?:; *\/\/ (\[.*\]))?/g;
  let entries: LegendEntry[] = [];
  for (const { 1: constant, 2: value, 3: comment } of text.matchAll(declaration)) {
    const firstFrame = Number(value);
    if (firstFrame === 0) entries = [];
    else if (firstFrame >= frameCount || firstFrame <= (entries.at(-1)?.firstFrame ?? Infinity))
      continue;
    const [name = nameFrom(constant!), ...variants] = namesIn(comment);
    entries.push({ name, firstFrame, variants });
  }
  return entries;
}
