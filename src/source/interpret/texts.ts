import type { Piece } from '../origin.ts';
import { joinTexts, pieceIndexAt, sliceText } from '../values/text.ts';
import type { Text } from '../values/value.ts';
import { settled, stringOf } from './conversions.ts';
import { hashOf, hashOfText } from './hash.ts';
import { LONGEST_TEXT, type Machine } from './machine.ts';
import { inexact, markAt } from './marks.ts';
import { guessOf, List, type Mark, Marked, markOf, plain, type Value } from './values.ts';

/** A string, which may know where it is written. */
export type Words = string | Marked;

/** A slice this short may be one pixel, as in `'sk'`. */
const LONGEST_CELL = 3;
/** Text with more pieces than this is a log or a page, and forgets where they are written. */
const MOST_PIECES = 1 << 14;

export const textIn = (value: Value): Text | undefined =>
  typeof value === 'object' && value instanceof Marked && value.source?.kind === 'text'
    ? value.source
    : undefined;

/** The same text as it is known at another spot. Its fields are listed, since a spread that adds some is slow. */
export const textAt = (
  { value, pieces, isLine }: Text,
  literal: Text['literal'],
  place: Text['place'],
  tag: Text['tag'],
): Text => ({ kind: 'text', value, pieces, literal, isLine, place, tag });

export const bareText = (words: Words): string => plain(words) as string;

/** The mark of the cell that `length` units at `at` are, if they are written in one stretch. */
export function markWithin(
  m: Machine,
  words: Marked,
  at: number,
  length: number,
): Mark | undefined {
  const own = words.marks?.[at];
  if (own) return own;
  const text = textIn(words);
  const piece = text?.pieces[text.pieces.length === 1 ? 0 : pieceIndexAt(text.pieces, at)];
  if (!text || !piece || at < piece.at || at + length > piece.at + piece.length) return undefined;
  const { file, quote } = piece;
  const isVerbatim = piece.to - piece.from === piece.length;
  const from = isVerbatim ? piece.from + at - piece.at : piece.from;
  const to = isVerbatim ? from + length : piece.to;
  const cell = m.cellAt(file, from, to, quote, text.value.slice(at, at + length));
  return markAt(cell, text.literal ?? piece, words.row);
}

export function characterAt(m: Machine, words: Words, at: number, length = 1): Words {
  if (typeof words === 'string') return words.slice(at, at + length);
  const value = bareText(words).slice(at, at + length);
  // The digits of a colour that a cell chose are no cells themselves.
  const isChosen = words.mark?.via && /^#|^rgb/.test(bareText(words));
  const mark = isChosen ? words.mark : (markWithin(m, words, at, length) ?? words.mark);
  return mark || words.guess
    ? new Marked(value, mark, words.guess && hashOf(words.guess, at))
    : value;
}

export function charactersOf(m: Machine, words: Words, byCodePoint: boolean): Words[] {
  const text = bareText(words);
  m.allocate(text.length);
  m.spend(text.length);
  const characters: Words[] = [];
  for (let at = 0; at < text.length;) {
    const length = byCodePoint && text.codePointAt(at)! > 0xffff ? 2 : 1;
    characters.push(characterAt(m, words, at, length));
    at += length;
  }
  return characters;
}

/** `start` and `end` must lie within the text. */
export function sliceOf(m: Machine, words: Words, start: number, end: number): Words {
  if (typeof words === 'string') return words.slice(start, end);
  const stop = Math.max(start, end);
  const text = textIn(words);
  m.spend(2 + Math.min(text?.pieces.length ?? 0, stop - start));
  const isCell = stop > start && stop - start <= LONGEST_CELL && !words.mark?.via;
  const mark = (isCell && markWithin(m, words, start, stop - start)) || inexact(words.mark);
  const source = text && sliceText(text, start, stop);
  const slice = new Marked(bareText(words).slice(start, stop), mark, words.guess, source);
  slice.row = words.row;
  slice.marks = words.marks?.slice(start, stop);
  return slice;
}

/** A character that is its cell's own has the cell for its piece. */
function pieceOf({ value, mark }: Marked): Piece | undefined {
  if (!mark || mark.cell.quote === undefined || mark.cell.value !== value) return undefined;
  const { file, from, to, quote } = mark.cell;
  return { file, from, to, at: 0, length: (value as string).length, quote };
}

/** The string as the rest of the reader knows strings. */
export function sourceOf(words: Words): Text {
  const piece = words instanceof Marked && !words.source && pieceOf(words);
  return textIn(words) ?? { kind: 'text', value: bareText(words), pieces: piece ? [piece] : [] };
}

export function wordsOf(m: Machine, given: Value): Words {
  const value = settled(m, given);
  if (typeof plain(value) === 'string') return value as Words;
  const text = stringOf(m, value);
  const mark = markOf(value) ?? (value instanceof List ? markOf(value.items[0]) : undefined);
  const guess = guessOf(value);
  return mark || guess ? new Marked(text, mark, guess) : text;
}

/** The marks of a joined text's characters, where some came from a cell that they are not the text of. */
function marksOf(parts: readonly Words[], length: number): Marked['marks'] {
  let marks: (Mark | undefined)[] | undefined;
  let at = 0;
  for (const part of parts) {
    const size = bareText(part).length;
    if (part instanceof Marked && length <= MOST_PIECES) {
      const isSwapped =
        size === 1 && part.mark && (part.mark.via || !(part.source || pieceOf(part)));
      if (part.marks)
        for (let own = 0; own < size; own++) (marks ??= [])[at + own] = part.marks[own];
      else if (isSwapped) (marks ??= [])[at] = part.mark;
    }
    at += size;
  }
  return marks;
}

export function concatenate(m: Machine, values: readonly Value[]): Words {
  const parts = values.map((value) => wordsOf(m, value));
  let length = 0;
  let pieces = 0;
  let guess = 0;
  let mark: Mark | undefined;
  let row: Marked['row'];
  let isPlain = true;
  for (const part of parts) {
    length += bareText(part).length;
    if (typeof part === 'string') continue;
    isPlain = false;
    pieces += textIn(part)?.pieces.length ?? 1;
    if (part.mark && (!mark || (part.mark.via && !mark.via))) mark = part.mark;
    row ??= part.row ?? part.mark?.row;
    guess ||= part.guess;
  }
  if (!(length <= LONGEST_TEXT)) throw new RangeError('Too long.');
  m.spend(parts.length + (length >> 8));
  if (isPlain) return parts.join('');
  if (guess)
    guess = parts.reduce(
      (hash, part) => hashOf(hash, guessOf(part) || hashOfText(bareText(part))),
      1,
    );

  m.spend(Math.min(pieces, MOST_PIECES) >> 1);
  const source = pieces <= MOST_PIECES ? joinTexts(parts.map(sourceOf)) : undefined;
  const text = source?.value ?? parts.map(bareText).join('');
  // An empty string on either side changes nothing, as in `'' + cell`.
  const isSame = parts.some((part) => bareText(part).length === length);
  const joined = new Marked(text, isSame ? mark : inexact(mark), guess, source);
  joined.row = row;
  joined.marks = marksOf(parts, length);
  if (joined.marks) m.spend(length >> 2);
  return joined;
}
