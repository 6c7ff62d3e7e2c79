import type { Prepared } from '../syntax/prepare.ts';
import { sliceText, verbatimText } from '../values/text.ts';
import {
  type Item,
  newSightings,
  sight,
  type Sightings,
  type Table,
  type Text,
} from '../values/value.ts';

const KEY_AND_COLOUR =
  /^\s*['"]?(\S)['"]?\s*(?:[=:]|->|\s)\s*['"]?(#[\da-f]{3,8}\b|(?:rgb|hsl)a?\([^)]*\)|(?<=[=:>] ?)[a-z]{3,}(?=\s*$))/diu;

/** A title or a sentence: words with spaces between them, or a label with its colon. */
const isProse = (line: string) =>
  /\p{Ll}{2} \p{L}{2}|\p{L}{2} \d+$|\p{L}:$/u.test(line) && !/(\S)\1\1/.test(line);

/** Reads rows without quotes, in blocks that blank lines set apart, and `key = colour` lines. */
export function readBareRows({ code, path: file }: Prepared): Sightings {
  const sightings = newSightings(file, code);
  const whole = { file, from: 0, to: code.length };
  const palette: Table = { kind: 'table', entries: new Map(), span: whole, form: 'table' };
  const blocks: Text[][] = [[]];
  for (const { 1: line = '', index: from } of code.matchAll(/([^\r\n]*)(?:\r?\n|\r|$)/g)) {
    const pair = KEY_AND_COLOUR.exec(line);
    const text = verbatimText(line, { file, from, to: from + line.length });
    if (pair) {
      const [start, end] = pair.indices![2]!;
      const span = { file, from: from + start, to: from + end };
      palette.entries.set(pair[1]!, { value: verbatimText(pair[2]!, span), span, holder: whole });
    }
    if (pair || line.trim() === '' || isProse(line)) blocks.push([]);
    else blocks.at(-1)!.push(text);
  }
  sight(sightings, palette);

  const filled = blocks.filter((block) => block.length > 0);
  const isDoubleSpaced = filled.every((block) => block.length === 1);
  for (const block of isDoubleSpaced ? [filled.flat()] : filled) sightBlock(block, sightings);
  return sightings;
}

function sightBlock(block: readonly Text[], sightings: Sightings): void {
  const [first, ...rest] = block;
  if (!first || rest.length === 0) return;
  const title = first.value.trim();
  const keys = new Set(rest.flatMap(({ value }) => [...value]));
  const strangers = [...title].filter((character) => !keys.has(character)).length;
  const standsOut = title.length !== rest[0]!.value.trim().length || /^\p{Lu}\p{Ll}+$/u.test(title);
  const isTitled = strangers > title.length / 2 && standsOut && /\p{L}{2}/u.test(title);
  const lines = isTitled ? rest : block;

  const indent = lines.reduce((least, { value }) => Math.min(least, value.search(/\S/)), Infinity);
  const spacesArePixels = !keys.has('.');
  const span = { ...lines[0]!.literal!, to: lines.at(-1)!.literal!.to };
  const items = lines.map((line): Item => {
    const end = spacesArePixels ? line.value.length : line.value.trimEnd().length;
    return { value: sliceText(line, indent, end), span: line.literal, holder: span };
  });
  sight(sightings, {
    kind: 'list',
    items,
    span,
    place: isTitled ? { name: title } : undefined,
    form: 'literal',
  });
}
