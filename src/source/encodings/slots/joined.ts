import { isKey } from '../../../model/keys.ts';
import { type Grid, measure } from '../../find/grids.ts';
import { isVerbatim, type Piece, type Span, spanOf } from '../../origin.ts';
import type { Text } from '../../values/value.ts';

/** Three or more literals of one length, on a line each, that are joined into one string are its rows. */
export function gridOfJoined(
  { value, pieces, literal, place }: Text,
  read: (span: Span) => string,
): Grid | undefined {
  const width = pieces[0]?.length ?? 0;
  const isRow = (piece: Piece, at: number) =>
    piece.length === width &&
    piece.at === at * width &&
    isVerbatim(piece) &&
    (at === 0 ||
      (piece.from > pieces[at - 1]!.to &&
        /^.\s*\+?\s*(\/\/.*\r?)?\n\s*\+?\s*.$/.test(
          read({ ...piece, from: pieces[at - 1]!.to, to: piece.from }),
        )));
  if (
    !literal ||
    pieces.length < 3 ||
    width < 3 ||
    value.length !== pieces.length * width ||
    !pieces.every(isRow)
  )
    return undefined;
  const slots = pieces.flatMap(({ file, from, at, quote }) =>
    Array.from({ length: width }, (_, x) => ({
      file,
      from: from + x,
      to: from + x + 1,
      quote,
      value: value[at + x]!,
    })),
  );
  const size = measure(pieces.map(({ at }) => value.slice(at, at + width)));
  const span = { ...spanOf(literal), to: pieces.at(-1)!.to + 1 };
  return [...size.tokens].every(isKey)
    ? { ...size, form: 'rows', span, place, cells: { kind: 'slots', slots } }
    : undefined;
}
