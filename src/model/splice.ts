import type { Side } from './change.ts';

/** The one stretch in which two texts differ. */
export interface Splice extends Readonly<Record<Side, string>> {
  readonly at: number;
}

/** Slices are compared as memory, which is many times quicker than a loop over their characters. */
const BLOCK = 2048;

/** How many characters two texts certainly share at their start and at their end. It may be a block short. */
export function sharedEnds(before: string, after: string): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  const fromEnd = (text: string, end: number) =>
    text.slice(text.length - end - BLOCK, text.length - end);
  let [head, tail] = [0, 0];
  while (
    head + BLOCK <= shortest &&
    before.slice(head, head + BLOCK) === after.slice(head, head + BLOCK)
  )
    head += BLOCK;
  // The common start may go on for most of another block, and comes first where the two could overlap.
  while (head + tail + 2 * BLOCK <= shortest && fromEnd(before, tail) === fromEnd(after, tail))
    tail += BLOCK;
  return { head, tail };
}

export function diffTexts(before: string, after: string): Splice {
  const shortest = Math.min(before.length, after.length);
  let { head: at, tail } = sharedEnds(before, after);
  while (at < shortest && before[at] === after[at]) at++;
  while (at + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    at,
    before: before.slice(at, before.length - tail),
    after: after.slice(at, after.length - tail),
  };
}

/** Takes a text from one side of a splice to `side`. */
export function applySplice(text: string, splice: Splice, side: Side): string {
  const replaced = splice[side === 'after' ? 'before' : 'after'];
  return text.slice(0, splice.at) + splice[side] + text.slice(splice.at + replaced.length);
}

/** A text as it is typed in, with LF line ends. A lone CR ends a line only in a text with no LF. */
export const asTyped = (text: string): string =>
  text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');

/** Makes in `text` the edit that was made to a copy of it with LF line ends. Other line ends stay. */
export function editKeepingLineEnds(text: string, editedWithLf: string): string {
  const { at, before, after } = diffTexts(asTyped(text), editedWithLf);
  const advance = (from: number, count: number) => {
    let offset = from;
    for (let step = 0; step < count; step++) offset += text.startsWith('\r\n', offset) ? 2 : 1;
    return offset;
  };
  const start = advance(0, at);
  const lineEnd =
    /\r?\n/.exec(text.slice(start))?.[0] ?? /\r?\n/.exec(text)?.[0] ?? /\r/.exec(text)?.[0] ?? '\n';
  return (
    text.slice(0, start) +
    after.replaceAll('\n', lineEnd) +
    text.slice(advance(start, before.length))
  );
}

/** Where two texts of one length differ, in order. */
export function offsetsChanged(before: string, after: string): number[] {
  const offsets: number[] = [];
  for (let from = 0; from < before.length; from += BLOCK) {
    const to = Math.min(from + BLOCK, before.length);
    if (before.slice(from, to) === after.slice(from, to)) continue;
    for (let at = from; at < to; at++)
      if (before.charCodeAt(at) !== after.charCodeAt(at)) offsets.push(at);
  }
  return offsets;
}
