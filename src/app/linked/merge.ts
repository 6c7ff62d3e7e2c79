import { diffArrays } from 'diff';

/** The lines from `from` up to `to` of the base, and what takes their place. */
interface Hunk {
  readonly from: number;
  to: number;
  readonly lines: string[];
}

const linesOf = (text: string) => text.split(/(?<=\n)/);

/** A text with as many lines as the base is compared line by line, since look-alike rows mislead a diff. */
function hunksOf(base: readonly string[], edited: readonly string[]): Hunk[] | undefined {
  if (base.length === edited.length) {
    return edited.flatMap((line, at) =>
      line === base[at] ? [] : { from: at, to: at + 1, lines: [line] },
    );
  }
  const parts = diffArrays([...base], [...edited], { timeout: 1000 });
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of parts ?? []) {
    if ((added || removed) && hunks.at(-1)?.to !== at) hunks.push({ from: at, to: at, lines: [] });
    if (added) hunks.at(-1)!.lines.push(...value);
    else at += value.length;
    if (removed) hunks.at(-1)!.to = at;
  }
  return parts && hunks;
}

/** Both sets of changes to a base text, each at its own place. Undefined if they touch the same lines. */
export function merge(base: string, mine: string, theirs: string): string | undefined {
  const lines = linesOf(base);
  const [ours, others] = [hunksOf(lines, linesOf(mine)), hunksOf(lines, linesOf(theirs))];
  if (!ours || !others) return undefined;
  const hunks = [...ours, ...others].sort((a, b) => a.from - b.from);
  let merged = '';
  let at = 0;
  for (const [place, { from, to, lines: replacement }] of hunks.entries()) {
    if (from < at || from === hunks[place - 1]?.from) return undefined;
    merged += lines.slice(at, from).join('') + replacement.join('');
    at = to;
  }
  return merged + lines.slice(at).join('');
}
