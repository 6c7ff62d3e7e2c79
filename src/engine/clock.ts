export type Playback = 'forward' | 'reverse' | 'pingpong' | 'once';

/** A run of frames, both ends included, and the way it plays. */
export interface Clip {
  readonly from: number;
  readonly to: number;
  readonly playback: Playback;
}

const wrap = (value: number, size: number) => ((value % size) + size) % size;

/** The frame at `time` seconds. Add a phase to `time` to keep a crowd out of step. */
export function frameAt(time: number, fps: number, count: number): number {
  return wrap(Math.floor(time * fps), count);
}

/** The frames of one cycle of a clip. Ping-pong over three frames is 0 1 2 1. */
export function clipFrames({ from, to, playback }: Clip): number[] {
  const frames = Array.from({ length: to - from + 1 }, (_, step) => from + step);
  if (playback === 'reverse') return frames.reverse();
  return playback === 'pingpong' ? frames.concat(frames.slice(1, -1).reverse()) : frames;
}

/** Like `frameAt`, where frame `n` lasts `durations[n]` beats of `1 / fps` seconds. */
export function clipFrameAt(
  time: number,
  fps: number,
  durations: readonly number[],
  clip: Clip = { from: 0, to: durations.length - 1, playback: 'forward' },
): number {
  const frames = clipFrames(clip);
  const cycle = frames.reduce((sum, frame) => sum + durations[frame]!, 0);
  let beats = time * fps;
  if (clip.playback !== 'once') beats -= Math.floor(beats / cycle) * cycle;
  return frames.find((frame) => (beats -= durations[frame]!) < 0) ?? frames.at(-1)!;
}
