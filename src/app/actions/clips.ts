import { deleteClip, setClip } from '../../model/clips.ts';
import { freeName } from '../../model/names.ts';
import type { NamedClip } from '../../model/types.ts';
import { now } from '../pictures/ticker.ts';
import { chosenClip, useClipChoice } from '../preview/playback.ts';
import { type Current, selectedFrames, type Setup } from '../state/current.ts';
import { commit, spriteEdit } from '../state/transaction.ts';
import { useView } from '../state/view.ts';

/** Plays a clip from its start, or with `undefined` all the frames. */
export function playClip({ spriteId }: Setup, place: number | undefined): void {
  useClipChoice.setState({ spriteId, place, start: now() });
  useView.setState({ playing: true });
}

/** Goes through the clips in turn, and then all the frames. */
export function playNextClip(at: Current): void {
  const next = (chosenClip(at.sprite) ?? -1) + 1;
  playClip(at, next < at.sprite.clips.length ? next : undefined);
}

/** The clip that commands act on: the one that plays, or else one over the current frame. */
export function clipInHand({ sprite, frame }: Current): number | undefined {
  const over = sprite.clips.findIndex(({ from, to }) => from <= frame && frame <= to);
  return chosenClip(sprite) ?? (over < 0 ? undefined : over);
}

/** A clip over the selected frames. */
export function suggestedClip(at: Current): NamedClip {
  const places = selectedFrames(at);
  const name = freeName('clip', at.sprite.clips);
  return { name, from: places[0]!, to: places.at(-1)!, playback: 'forward' };
}

export function saveClip(at: Current, place: number, clip: NamedClip): boolean {
  const label = at.sprite.clips[place] ? 'change clip' : 'add clip';
  const saved = commit(spriteEdit(label, (sprite) => setClip(sprite, place, clip)));
  if (saved) playClip(at, place);
  return saved;
}

export function removeClip(place: number): void {
  if (commit(spriteEdit('delete clip', (sprite) => deleteClip(sprite, place)))) {
    useClipChoice.setState({ place: undefined });
  }
}
