import type { PaletteEntry } from './types.ts';

const span = (first: string, last: string) =>
  Array.from({ length: last.charCodeAt(0) - first.charCodeAt(0) + 1 }, (_, step) =>
    String.fromCharCode(first.charCodeAt(0) + step),
  );

/** ASCII that needs no escaping in any quotes or in a page, then Latin letters. */
const NEW_KEYS = [
  ...span('a', 'z'),
  ...span('A', 'Z'),
  ...span('1', '9'),
  ...'#%&()*+,:;=?@[]^|~!',
  ...span('À', 'ž').filter((key) => /\p{L}/u.test(key)),
];

const BLANKS = ['.', ' ', '_', '0', '-', ...NEW_KEYS];

/** The first `count` keys that are not taken. */
export function freeKeys(taken: Iterable<string>, count: number): string[] {
  const used = new Set(taken);
  return NEW_KEYS.filter((key) => !used.has(key)).slice(0, count);
}

/** The character that stands for transparent: `.` unless the palette uses it. */
export function blankKey(entries: readonly PaletteEntry[]): string {
  return BLANKS.find((blank) => entries.every(({ key }) => key !== blank))!;
}

/** One code point that can stand in a row: no control character, line break or half of a pair. */
export function isKey(text: string): boolean {
  return /^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}]$/u.test(text);
}
