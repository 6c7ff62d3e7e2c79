import type { ChangeSpec } from '@codemirror/state';
import { hunksOf, tokensOf } from '../../../source/merge/hunks.ts';
import { offsetsChanged, sharedEnds } from '../../../model/splice.ts';
import { tally } from '../../../source/tally.ts';

/** Each stretch in which `after` differs from `before`, word by word. */
function stretchesOf(before: string, after: string) {
  const { head, tail } = sharedEnds(before, after);
  // Only the lines between those ends are cut into words.
  const start = head && before.lastIndexOf('\n', head - 1) + 1;
  const spared = before.length - (before.indexOf('\n', before.length - tail) + 1 || before.length);
  const wordsOf = (text: string) => tokensOf(text.slice(start, text.length - spared));
  const [old, next] = [wordsOf(before), wordsOf(after)];
  let [done, offset, lead] = [0, start, 0];
  return hunksOf(old, next).map(({ from, to, count }) => {
    offset += old.slice(done, from).join('').length;
    done = from;
    const added = next.slice(from + lead, from + lead + count);
    lead += count - (to - from);
    return { offset, removed: old.slice(from, to), added };
  });
}

/** Characters that change this near to each other are replaced together. */
const NEAR = 4;
/** A line end that moves, or half of a character. */
const UNSPLIT = /[\n\ud800-\udfff]/;

/** Where characters were replaced one for one within their lines, as by a stroke, no words need matching. */
function replacements(before: string, after: string): ChangeSpec | undefined {
  if (before.length !== after.length) return undefined;
  const runs: { from: number; to: number }[] = [];
  for (const at of offsetsChanged(before, after)) {
    if (UNSPLIT.test(before[at]! + after[at]!)) return undefined;
    const last = runs.at(-1);
    if (last && at - last.to < NEAR) last.to = at + 1;
    else runs.push({ from: at, to: at + 1 });
  }
  return runs.map(({ from, to }) => ({ from, to, insert: after.slice(from, to) }));
}

/** Small changes leave the cursor, and the undo of keystrokes, where they were. */
export const changesBetween = (before: string, after: string): ChangeSpec =>
  replacements(before, after) ??
  stretchesOf(before, after).map(({ offset, removed, added }) => ({
    from: offset,
    to: offset + removed.join('').length,
    insert: added.join(''),
  }));

const isWord = (token: string) => /[\p{L}\p{N}]/u.test(token);

/** The first thing in `typed`, such as a comment, that the code generated from it has nothing for. */
export function leftOut(typed: string, generated: string): string | undefined {
  if (typed === generated) return undefined;
  const [written, kept] = [tally(tokensOf(typed)), tally(tokensOf(generated))];
  const isLost = (token: string) => isWord(token) && written.get(token)! > (kept.get(token) ?? 0);
  return stretchesOf(generated, typed)
    .find(({ removed, added }) => !removed.some(isWord) && added.some(isLost))
    ?.added.join('')
    .trim();
}
