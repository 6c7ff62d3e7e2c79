import { addFrame, deleteFrame, duplicateFrame, moveFrame } from '../../model/frames.ts';
import type { Current } from '../state/current.ts';
import { commit, spriteEdit } from '../state/transaction.ts';
import { focusOn } from '../state/view.ts';

export function addEmptyFrame({ frame }: Current): void {
  commit(spriteEdit('add frame', (sprite) => addFrame(sprite, frame), { frame: frame + 1 }));
}

export function duplicateCurrentFrame({ frame }: Current): void {
  commit(
    spriteEdit('duplicate frame', (sprite) => duplicateFrame(sprite, frame), { frame: frame + 1 }),
  );
}

export function deleteCurrentFrame({ frame }: Current): void {
  commit(spriteEdit('delete frame', (sprite) => deleteFrame(sprite, frame)));
}

export function reorderFrame(from: number, to: number): void {
  commit(spriteEdit('move frame', (sprite) => moveFrame(sprite, from, to), { frame: to }));
}

export function stepFrame({ sprite, frame }: Current, by: 1 | -1): void {
  focusOn({ frame: (frame + by + sprite.frames.length) % sprite.frames.length });
}
