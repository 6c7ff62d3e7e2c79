import { namer } from '../model/names.ts';

/** Names fit to be the keys of one object: the first of each is kept, and repeats are numbered. */
export function distinctNames(named: readonly { readonly name: string }[]): string[] {
  const unclaimed = new Set(named.map(({ name }) => name));
  const numbered = namer(unclaimed);
  return named.map(({ name }) => (unclaimed.delete(name) ? name : numbered(name)));
}
