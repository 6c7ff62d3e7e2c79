import type { Span } from '../../origin.ts';

export interface Game {
  readonly objects: readonly GameObject[];
  /** What `color_palette` says. */
  readonly palette?: string;
  /** 5, unless a fork's `sprite_size` says otherwise. */
  readonly size: number;
  /** Where a comment starts that is never closed, and so hides objects. */
  readonly unclosed?: number;
}

export interface GameObject {
  readonly name: string;
  readonly span: Span;
  readonly colours: readonly Span[];
  /** Without any, it is a square of its first colour. */
  readonly rows: readonly Span[];
}

interface Line extends Span {
  /** Without comments and margins. It is empty only where the line holds nothing at all. */
  readonly text: string;
}

const HEADING = /^(objects|legend|sounds|collisionlayers|rules|winconditions|levels|mappings)$/i;
const ROW = /^[.\d]+$/;
/** The engine needs no space between two colours, as in `browndarkbrown`. */
const COLOUR =
  /#[\da-f]+(?![^\s#])|#(?:[\da-f]{3}){1,2}|[a-z]{0,5}?(?:black|white|gr[ae]y|red|brown|orange|yellow|green|blue|purple|pink|transparent)|\S+/gi;
/** Forks let an object take its picture from another, or from a font. */
const BORROWS = /\b(copy|text|canvas):/i;

/** Comments are round brackets, which nest. Line ends inside them become spaces too. */
function withoutComments(code: string): { bare: string; unclosed?: number } {
  let [depth, start] = [0, 0];
  const bare = code.replace(/[()]|[^()]+/g, (part, at: number) => {
    if (part === '(' && depth++ === 0) start = at;
    if (depth === 0) return part;
    if (part === ')') depth--;
    return ' '.repeat(part.length);
  });
  return { bare, unclosed: depth > 0 ? start : undefined };
}

function linesOf(file: string, code: string, bare: string): Line[] {
  return [...code.matchAll(/[^\n]*\n?/g)].flatMap(({ 0: written, index }) => {
    const line = bare.slice(index, index + written.length);
    const text = line.trim();
    const from = index + line.length - line.trimStart().length;
    const isLayout = /^=+$/.test(text) || (text === '' && line !== written);
    return isLayout ? [] : [{ file, from, to: from + text.length, text }];
  });
}

const wordsOf = ({ file, from, text }: Line): Span[] =>
  Array.from(text.matchAll(COLOUR), ({ 0: word, index }) => ({
    file,
    from: from + index,
    to: from + index + word.length,
  }));

function objectsIn(lines: readonly Line[], size: number): GameObject[] {
  const objects: GameObject[] = [];
  for (let at = 0; at < lines.length;) {
    const head = lines[at++]!;
    const colours = lines[at];
    if (!head.text || ROW.test(colours?.text ?? '') || !colours?.text) continue;
    const rows: Line[] = [];
    // A name may be a number, and may follow the last row with no line between.
    const isRow = (text = '') =>
      ROW.test(text) && (rows.length < size || text.length === rows[0]!.text.length);
    // Published games have a blank line above the rows. Two numbers running cannot be a name and colours.
    if (
      lines[at + 1]?.text === '' &&
      [2, 3].every((step) => ROW.test(lines[at + step]?.text ?? ''))
    )
      at++;
    while (isRow(lines[++at]?.text)) rows.push(lines[at]!);
    if (rows.length === 0 && BORROWS.test(`${head.text} ${colours.text} ${lines[at]?.text}`))
      continue;
    objects.push({
      name: head.text.split(/\s/)[0]!,
      span: { file: head.file, from: head.from, to: (rows.at(-1) ?? colours).to },
      colours: wordsOf(colours),
      rows: rows.map(({ file, from, to }) => ({ file, from, to })),
    });
  }
  return objects;
}

/** A text with no `OBJECTS` heading is taken to start in that section. */
export function readGame(path: string, code: string): Game {
  const { bare, unclosed } = withoutComments(code);
  const lines = linesOf(path, code, bare);
  const start = lines.findIndex(({ text }) => /^objects$/i.test(text)) + 1;
  const rest = lines.slice(start);
  const end = rest.findIndex(({ text }) => HEADING.test(text));
  const setting = (name: string) =>
    lines
      .slice(0, start || undefined)
      .map(({ text }) => text.toLowerCase().split(/\s+/))
      .findLast(([first]) => first === name)?.[1];
  const size = Math.min(64, Math.max(0, parseInt(setting('sprite_size') ?? ''))) || 5;
  return {
    objects: objectsIn(end < 0 ? rest : rest.slice(0, end), size),
    palette: setting('color_palette'),
    size,
    // Below the objects it hides no picture, and a message may hold a lone bracket.
    unclosed: end < 0 ? unclosed : undefined,
  };
}
