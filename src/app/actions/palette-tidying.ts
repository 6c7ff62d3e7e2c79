import {
  dropUnused,
  mergeKeys,
  type PaletteOrder,
  sortPalette,
  unusedIndices,
} from '../../model/palette-tidying.ts';
import type { Current } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { commit } from '../state/transaction.ts';
import { useView } from '../state/view.ts';
import { counted } from '../ui/wording.ts';
import { chooseColour } from './palette.ts';

export function sortColours({ palette, colours }: Current, order: PaletteOrder): void {
  // Until a colour is chosen, the one in hand is the first, and sorting would change it.
  if (useView.getState().colours[0] === undefined) chooseColour(colours[0]);
  commit({ label: 'sort palette', apply: (project) => sortPalette(project, palette.id, order) });
}

export function dropUnusedKeys({ palette }: Current): void {
  const { length } = unusedIndices(useDocument.getState().project, palette.id);
  if (length === 0) {
    notify('Every key is used, by a sprite on this palette or by one of their variants.');
  } else if (
    commit({ label: 'drop unused keys', apply: (project) => dropUnused(project, palette.id) })
  ) {
    notify(`Dropped ${counted(length, 'unused key')}.`);
  }
}

/** If the key that goes was in hand, the one that stays takes its place there. */
export function mergeTwoKeys({ palette, colours }: Current, lost: number, kept: number): boolean {
  const merged = commit({
    label: 'merge keys',
    apply: (project) => mergeKeys(project, palette.id, lost, kept),
  });
  for (const slot of [0, 1] as const) {
    if (merged && colours[slot] === lost) chooseColour(kept > lost ? kept - 1 : kept, slot);
  }
  return merged;
}
