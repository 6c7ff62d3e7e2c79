const MOST_NAMES = 12;

/** Plain digits, unlike the editor's, since scripts read this output. */
export const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The names to choose from, cut short where a game has hundreds. */
export function someOf(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const rest = all.length > MOST_NAMES ? ` and ${all.length - MOST_NAMES} more` : '';
  return all.slice(0, MOST_NAMES).join(', ') + rest;
}
