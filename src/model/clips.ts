import type { Playback } from '../engine/clock.ts';
import { Refusal } from './refusal.ts';
import type { NamedClip, Sprite } from './types.ts';

export const PLAYBACKS: readonly Playback[] = ['forward', 'reverse', 'pingpong', 'once'];

/** Replaces the clip at `at`, or adds one if that is past the last. Its ends may be in either order. */
export function setClip(sprite: Sprite, at: number, clip: NamedClip): Sprite {
  if (sprite.clips.some(({ name }, place) => name === clip.name && place !== at)) {
    throw new Refusal(`There is already a clip called ${clip.name}.`);
  }
  const [from, to] = [Math.min(clip.from, clip.to), Math.max(clip.from, clip.to)];
  if (from < 0 || to >= sprite.frames.length) {
    throw new Refusal(`A clip lies within frames 1 to ${sprite.frames.length}.`);
  }
  return { ...sprite, clips: sprite.clips.toSpliced(at, 1, { ...clip, from, to }) };
}

export function deleteClip(sprite: Sprite, at: number): Sprite {
  return { ...sprite, clips: sprite.clips.toSpliced(at, 1) };
}

/** A row for each clip, counted from 0, such that no two in a row overlap. */
export function clipLanes(clips: readonly NamedClip[]): number[] {
  const lanes = clips.map(() => 0);
  const ends: number[] = [];
  for (const [at, { from, to }] of [...clips.entries()].sort(([, a], [, b]) => a.from - b.from)) {
    const free = ends.findIndex((end) => end < from);
    const lane = free < 0 ? ends.length : free;
    lanes[at] = lane;
    ends[lane] = to;
  }
  return lanes;
}
