import { checkExtent } from './limits.ts';
import { moved } from './lists.ts';
import { newId } from './names.ts';
import { Refusal } from './refusal.ts';
import { setFrames } from './sprite.ts';
import type { NamedClip, Sprite } from './types.ts';

/** A clip grows when a frame is put after one of its own. */
const clipsAfterInsert = (clips: readonly NamedClip[], after: number) =>
  clips.map((clip) => ({
    ...clip,
    from: clip.from > after ? clip.from + 1 : clip.from,
    to: clip.to >= after ? clip.to + 1 : clip.to,
  }));

function insertFrame(
  sprite: Sprite,
  after: number,
  pixelsFor: (cel: string) => Uint8Array,
): Sprite {
  const layers = sprite.layers.length;
  const cels = Object.keys(sprite.cels).length + layers;
  checkExtent({ ...sprite, frames: sprite.frames.length + 1, layers, cels });
  const model = sprite.frames[after]!;
  const added = model.cels.map((cel) => [newId(), pixelsFor(cel)] as const);
  const frame = { ...model, id: newId(), cels: added.map(([id]) => id) };
  return {
    ...sprite,
    frames: sprite.frames.toSpliced(after + 1, 0, frame),
    cels: { ...sprite.cels, ...Object.fromEntries(added) },
    clips: clipsAfterInsert(sprite.clips, after),
  };
}

export const addFrame = (sprite: Sprite, after: number): Sprite =>
  insertFrame(sprite, after, () => new Uint8Array(sprite.width * sprite.height));

export const duplicateFrame = (sprite: Sprite, at: number): Sprite =>
  insertFrame(sprite, at, (cel) => sprite.cels[cel]!);

export function deleteFrame(sprite: Sprite, at: number): Sprite {
  if (sprite.frames.length === 1) throw new Refusal('A sprite keeps at least one frame.');
  const clips = sprite.clips
    .map((clip) => ({
      ...clip,
      from: clip.from > at ? clip.from - 1 : clip.from,
      to: clip.to >= at ? clip.to - 1 : clip.to,
    }))
    .filter(({ from, to }) => from <= to);
  return setFrames({ ...sprite, clips }, sprite.frames.toSpliced(at, 1));
}

/** Clips keep their places in the timeline, so a frame can be moved into or out of one. */
export function moveFrame(sprite: Sprite, from: number, to: number): Sprite {
  return { ...sprite, frames: moved(sprite.frames, from, to) };
}
