import { Refusal } from '../../model/refusal.ts';
import { counted, someOf } from '../wording.ts';

/** What is known of the frame that a grid is meant for. It settles what the text alone cannot. */
export interface Expected {
  /** The palette's keys. */
  readonly keys: ReadonlySet<string>;
  /** The characters that may stand for transparent. */
  readonly blanks: ReadonlySet<string>;
  readonly width: number;
  readonly height: number;
}

interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|‘[^’]*’|“[^”]*”/g;

/** A line of strings, perhaps with the start or end of their list, and a comment. */
const QUOTED_LINE = new RegExp(
  String.raw`^(?:[^'"]*[[(])?\s*((?:(?:${STRING.source})[\s,]*)+)(?:[\])}].*|;|(?://|/\*|#|--).*)?$`,
);

/** A comment, a Markdown fence or an empty line. */
const ASIDE = /^[\s,]*($|\/[/*]|\*[ /]|# |-- |```)/;

const unquote = (literal: string) =>
  literal
    .slice(1, -1)
    .replace(/\\(?:u([\da-f]{4})|(.))/gi, (_, code?: string, plain = '') =>
      code ? String.fromCharCode(parseInt(code, 16)) : plain,
    );

const widthOf = ({ text }: Line) => [...text].length;

const strangersIn = (text: string, { keys, blanks }: Expected) =>
  [...text].filter((key) => !keys.has(key) && !blanks.has(key));

const severalGrids = ({ number }: Line) =>
  new Refusal(`Another grid seems to start at line ${number}. Give the rows of one frame.`);

function quotedRows(lines: readonly Line[]): Line[] {
  const rows: Line[] = [];
  let isClosed = false;
  for (const line of lines.filter(({ text }) => !ASIDE.test(text))) {
    const strings = QUOTED_LINE.exec(line.text)?.[1]?.match(STRING) ?? [];
    const rest = line.text.replace(STRING, '').replace(/(\/\/|\/\*|#|--).*/, '');
    const closes = /[\])}][^[(]*$/.test(rest);
    if (strings.length > 0 && (isClosed || /\].*\[/.test(rest))) throw severalGrids(line);
    // Passing over a mistyped row would quietly make the sprite shorter.
    const looksLikeRow =
      rows.length > 0 ? !closes : /^\s*['"][^:]*$|^\s*\S+['"],\s*$/.test(line.text);
    if (strings.length === 0 && !isClosed && looksLikeRow) {
      throw new Refusal(`Line ${line.number} is not a quoted row, as the others are.`);
    }
    rows.push(...strings.map((literal) => ({ ...line, text: unquote(literal) })));
    isClosed ||= rows.length > 0 && closes;
  }
  return rows;
}

/** Words above the grid. A first row with a mistyped key must not pass for one. */
function isTitle(line: Line, below: readonly Line[], expected: Expected): boolean {
  const rows = below.filter(({ text }) => text.trim() !== '');
  if (rows.length === 0) return false;
  const title = line.text.trim();
  const strangers = strangersIn(title, expected).length;
  const isWordy = /\p{L}{2}/u.test(title);
  const isAsWide = widthOf(line) === widthOf(rows.at(-1)!);
  if (strangers === 0) return isWordy && !isAsWide && rows.length === expected.height;
  if (!isWordy) return rows.length >= expected.height && strangers === title.length;
  if (rows.length >= expected.height) return !isAsWide || strangers > 1;
  const isSetApart = below[0]?.text === '';
  return !isAsWide && (isSetApart || strangers > title.length / 2);
}

/** Where spaces are not pixels, they are indentation, or they set every cell apart. */
function withoutLayout(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ text }) => text.trim() !== '');
  const isSpaced = filled.every(({ text }) => /^\s*\S(\s+\S)+\s*$/u.test(text));
  const indent = filled.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
  return lines.map(({ number, text }) => ({
    number,
    text: isSpaced ? text.replace(/\s/g, '') : text.slice(indent).trimEnd(),
  }));
}

function bareRows(all: readonly Line[], expected: Expected): Line[] {
  const unfenced = all.filter(({ text }) => !/^\s*```\w*\s*$/.test(text));
  const start = unfenced.findIndex(
    (line, at) => line.text !== '' && !isTitle(line, unfenced.slice(at + 1), expected),
  );
  const body = unfenced.slice(Math.max(start, 0));
  const hasDots = !expected.keys.has('.') && body.some(({ text }) => text.includes('.'));
  const spacesArePixels = expected.keys.has(' ') || (expected.blanks.has(' ') && !hasDots);
  // Trimmed on the right, a transparent row is an empty line.
  const isWhole = unfenced.slice(0, start).every(({ text }) => text === '');
  if (spacesArePixels && isWhole && unfenced.length === expected.height) return unfenced;

  const lines = spacesArePixels ? body : withoutLayout(body);
  const rows = lines.filter(({ text }) => text !== '');
  const afterGaps = rows.filter((row, at) => at > 0 && row.number > rows[at - 1]!.number + 1);
  const [afterGap] = afterGaps;
  if (!afterGap || rows.length === expected.height || afterGaps.length === rows.length - 1)
    return rows;
  if (!spacesArePixels) throw severalGrids(afterGap);
  return lines.filter(({ number }) => number >= rows[0]!.number && number <= rows.at(-1)!.number);
}

function checkKeys(rows: readonly Line[], expected: Expected): void {
  for (const { number, text } of rows) {
    const [stranger] = strangersIn(text, expected);
    if (stranger === undefined) continue;
    throw new Refusal(
      `Line ${number} uses “${stranger}”, which the sprite's palette lacks. ` +
        `Its keys are ${someOf(expected.keys)}.`,
    );
  }
}

/** Rows may stop at their last pixel, if all do and the height is the frame's. Else a short row is a slip. */
function evenRows(rows: readonly Line[], { blanks, width, height }: Expected): string[] {
  const [blank = '.'] = blanks;
  const isTrimmed = rows.every(({ text }) => !blanks.has(text.at(-1) ?? '') || text.endsWith(' '));
  const fits = rows.length === height && rows.every((row) => widthOf(row) <= width);
  const model = rows.find((row) => widthOf(row) === width) ?? rows[0]!;
  const odd = rows.find((row) => widthOf(row) !== widthOf(model));
  if (!odd) return rows.map(({ text }) => text);
  if (isTrimmed && fits) return rows.map((row) => row.text + blank.repeat(width - widthOf(row)));
  throw new Refusal(
    `The row on line ${odd.number} has ${counted(widthOf(odd), 'cell')}, ` +
      `but the one on line ${model.number} has ${widthOf(model)}.`,
  );
}

/** One frame's rows, from a grid as people save it: bare or quoted, with a title or blank lines. */
export function readGridText(text: string, expected: Expected): string[] {
  const lines = text
    .replace(/(\r\n|\r|\n)$/, '')
    .split(/\r\n|\r|\n/)
    .map((line, at) => ({ number: at + 1, text: line }));
  const isQuoted = lines.some(
    (line) => QUOTED_LINE.test(line.text) && strangersIn(line.text.trim(), expected).length > 0,
  );
  const rows = isQuoted ? quotedRows(lines) : bareRows(lines, expected);
  if (rows.every((row) => row.text === '')) throw new Refusal('It holds no rows.');
  checkKeys(rows, expected);
  return evenRows(rows, expected);
}
