import { stringOf } from '../conversions.ts';
import type { Machine } from '../machine.ts';
import { Pattern, type Value } from '../values.ts';

/** The most tries that one search may need, at the very worst. */
const MOST_TRIES = 2e7;
const TRIES_A_STEP = 200;
const LONGEST_PATTERN = 400;

/**
 * How many ways a pattern can match from one start in a text of this length, at most. A repeated
 * group that could itself match in several ways has no useful bound.
 */
function waysOf(source: string, length: number): number {
  const syntax = source
    .replace(/\\(?:[pu]\{[^}]*\}|[^])/gi, 'x')
    .replace(/\[[^\]]*\]/g, 'x')
    .replace(/\(\?(?:<?[=!]|<\w+>|:)/g, '(')
    .replace(/\{\d+\}/g, 'N')
    .replace(/(?<=[*+?}N])\?/g, '');
  let [ways, repeats] = [1, 0];
  const open: boolean[] = [false];
  let closedVaries = false;
  for (const [token, least, most] of syntax.matchAll(/\{(\d+),(\d*)\}|[^]/g)) {
    const isRepeat = /^[*+N{]/.test(token) && (token[0] !== '{' || least !== undefined);
    if (isRepeat && closedVaries) return Infinity;
    closedVaries = false;
    if (token === '(') open.push(false);
    else if (token === ')') closedVaries = open.length > 1 && open.pop()!;
    if (token === '?' || token === '|') ways *= 2;
    else if (most) ways *= Number(most) - Number(least) + 1;
    else if (isRepeat && token !== 'N') ways *= (length + ++repeats) / repeats;
    if (closedVaries || /^[?|*+]/.test(token) || least !== undefined) open[open.length - 1] = true;
  }
  return ways;
}

/** The host's own matcher, for a search that is sure to end soon. It always has the flags `d` and `g`. */
export function matcherFor(m: Machine, sought: Value, text: string): RegExp {
  if (!(sought instanceof Pattern)) {
    const literal = stringOf(m, sought);
    m.allocate(literal.length, LONGEST_PATTERN * 4);
    m.spend(text.length >> 4);
    return new RegExp(
      literal.replace(/\W/g, (sign) => (sign < '\x80' ? `\\${sign}` : sign)),
      'dg',
    );
  }
  const { source, flags } = sought;
  // One repeat at the end cannot fail once it has begun, so it is never tried again.
  const cheap = /[()|]/.test(source) ? source : source.replace(/(?<!\\)[*+]$/, '');
  const starts =
    source.startsWith('^') && !flags.includes('m') && !source.includes('|') ? 1 : text.length + 1;
  const tries =
    source.length > LONGEST_PATTERN
      ? Infinity
      : starts * waysOf(cheap, text.length) * (/\\[1-9k]|\{\d{3}/.test(source) ? text.length : 1);
  if (!(tries <= MOST_TRIES)) throw new RangeError('The pattern might take too long.');
  m.spend(10 + (text.length >> 4) + Math.round(tries / TRIES_A_STEP));
  return new RegExp(source, `${flags.replace(/[dg]/g, '')}dg`);
}

export const isGlobal = (sought: Value): boolean =>
  sought instanceof Pattern && sought.flags.includes('g');

export function matchesIn(
  m: Machine,
  sought: Value,
  text: string,
  isAll: boolean,
): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (const match of text.matchAll(matcherFor(m, sought, text))) {
    m.spend(4);
    found.push(match);
    if (!isAll) break;
  }
  return found;
}
