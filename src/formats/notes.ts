import type { Art } from '../model/types.ts';

/** A note about a few subjects, or none if there are none. Long lists are cut. */
export function notesAbout(
  subjects: readonly string[],
  sentence: (subjects: string) => string,
): string[] {
  const distinct = [...new Set(subjects)];
  const shown =
    distinct.length > 5 ? [...distinct.slice(0, 4), `${distinct.length - 4} more`] : distinct;
  return shown.length > 0 ? [sentence(new Intl.ListFormat('en-GB').format(shown))] : [];
}

export const hiddenLayerNotes = (arts: readonly Art[]): string[] =>
  notesAbout(
    arts.flatMap(({ sprite }) => (sprite.layers.some(({ hidden }) => hidden) ? [sprite.name] : [])),
    (names) => `Hidden layers are left out of ${names}.`,
  );
