import { linkedCels, withNewCels } from './cels.ts';
import { newId } from './names.ts';
import { Refusal } from './refusal.ts';
import { setFrames } from './sprite.ts';
import type { Frame, Sprite } from './types.ts';

/** Puts in a frame like each of `models`. A clip grows when frames are put after one of its own. */
function insertFrames(
  sprite: Sprite,
  models: readonly number[],
  pixelsFor: (cel: string) => Uint8Array,
  isShared: (cel: string, layer: number) => boolean,
): Sprite {
  const after = models.at(-1)!;
  const made = new Map<string, () => Uint8Array>();
  const celLike = (cel: string, layer: number) => {
    if (isShared(cel, layer)) return cel;
    const id = newId();
    made.set(id, () => pixelsFor(cel));
    return id;
  };
  const added = models
    .map((place) => sprite.frames[place]!)
    .map((model) => ({ ...model, id: newId(), cels: model.cels.map(celLike) }));
  const clips = sprite.clips.map((clip) => ({
    ...clip,
    from: clip.from > after ? clip.from + added.length : clip.from,
    to: clip.to >= after ? clip.to + added.length : clip.to,
  }));
  return withNewCels({ ...sprite, clips }, sprite.frames.toSpliced(after + 1, 0, ...added), made);
}

export function addFrame(sprite: Sprite, after: number): Sprite {
  const blank = () => new Uint8Array(sprite.width * sprite.height);
  return insertFrames(sprite, [after], blank, () => false);
}

/**
 * Puts copies after the last of `places`, which are in order. Linked cels stay linked, and those of
 * `linkedLayer` become so.
 */
export function duplicateFrames(
  sprite: Sprite,
  places: readonly number[],
  linkedLayer?: number,
): Sprite {
  const linked = linkedCels(sprite.frames);
  const isShared = (cel: string, layer: number) => layer === linkedLayer || linked.has(cel);
  return insertFrames(sprite, places, (cel) => sprite.cels[cel]!, isShared);
}

const framesBut = ({ frames }: Sprite, places: readonly number[]): Frame[] =>
  frames.filter((_, place) => !places.includes(place));

export function deleteFrames(sprite: Sprite, places: readonly number[]): Sprite {
  const kept = framesBut(sprite, places);
  if (kept.length === 0) throw new Refusal('A sprite keeps at least one frame.');
  const clips = sprite.clips
    .map((clip) => ({
      ...clip,
      from: clip.from - places.filter((place) => place < clip.from).length,
      to: clip.to - places.filter((place) => place <= clip.to).length,
    }))
    .filter(({ from, to }) => from <= to);
  return setFrames({ ...sprite, clips }, kept);
}

/**
 * Gathers frames into a run that begins at `start`. Clips keep their places in the timeline, so a
 * frame can be moved into or out of one.
 */
export function moveFrames(sprite: Sprite, places: readonly number[], start: number): Sprite {
  const run = places.map((place) => sprite.frames[place]!);
  return { ...sprite, frames: framesBut(sprite, places).toSpliced(start, 0, ...run) };
}

export function setDuration(sprite: Sprite, places: readonly number[], duration: number): Sprite {
  const frames = sprite.frames.map((frame, place) =>
    places.includes(place) ? { ...frame, duration } : frame,
  );
  return { ...sprite, frames };
}

export const millisecondsOf = (beats: number, fps: number): number =>
  Math.round((beats * 1000) / fps);

/** The shortest number that shows as these milliseconds, since it is written into exported code. */
export function beatsOf(milliseconds: number, fps: number): number {
  const exact = (milliseconds * fps) / 1000;
  const rounded = [0, 1, 2, 3, 4].map((digits) => Number(exact.toFixed(digits)));
  return rounded.find((beats) => millisecondsOf(beats, fps) === milliseconds) ?? exact;
}
