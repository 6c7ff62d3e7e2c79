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

/** How many frames one cycle shows. */
function stepCount({ from, to, playback }: Clip): number {
  return playback === 'pingpong' && to > from ? 2 * (to - from) : to - from + 1;
}

function frameOfStep({ from, to, playback }: Clip, step: number): number {
  if (playback === 'reverse') return to - step;
  // Only ping-pong has steps past `to`, and they come back.
  return to - Math.abs(to - from - step);
}

/** The frames of one cycle of a clip. Ping-pong over three frames is 0 1 2 1. */
export function clipFrames(clip: Clip): number[] {
  return Array.from({ length: stepCount(clip) }, (_, step) => frameOfStep(clip, step));
}

/**
 * Like `frameAt`, where frame `n` lasts `durations[n]` beats of `1 / fps` seconds. It runs for each
 * actor in each frame, so it builds no list.
 */
export function clipFrameAt(
  time: number,
  fps: number,
  durations: readonly number[],
  clip: Clip = { from: 0, to: durations.length - 1, playback: 'forward' },
): number {
  const steps = stepCount(clip);
  let cycle = 0;
  for (let step = 0; step < steps; step++) cycle += durations[frameOfStep(clip, step)]!;
  let beats = time * fps;
  if (clip.playback !== 'once') beats -= Math.floor(beats / cycle) * cycle;
  let step = 0;
  for (; step < steps - 1; step++) {
    beats -= durations[frameOfStep(clip, step)]!;
    if (beats < 0) break;
  }
  return frameOfStep(clip, step);
}
