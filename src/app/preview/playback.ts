import { clipFrameAt } from '../../engine/clock.ts';
import type { Sprite } from '../../model/types.ts';
import type { Cue } from '../pictures/SpriteView.tsx';
import { now, tick } from '../pictures/ticker.ts';

const FLASH_SECONDS = 0.15;
const FLASH_PERIOD = 1;

let hitEnds = 0;

export function hit(): void {
  hitEnds = now() + FLASH_SECONDS;
  tick();
}

function flashAt(time: number, repeating: boolean): Omit<Cue, 'frame'> {
  if (time < hitEnds) return { flashing: true, until: hitEnds };
  if (!repeating) return { until: Infinity };
  const start = time - (time % FLASH_PERIOD);
  const flashing = time < start + FLASH_SECONDS;
  return { flashing, until: start + (flashing ? FLASH_SECONDS : FLASH_PERIOD) };
}

export interface Playback {
  readonly fps: number;
  /** The frame to hold, or undefined to play. */
  readonly paused?: number;
  readonly repeatFlash: boolean;
}

/** What the preview shows over time. */
export function cues({ frames }: Sprite, { fps, paused, repeatFlash }: Playback) {
  const durations = frames.map(({ duration }) => duration);
  // Frames that last whole beats can change only on a beat.
  const checksPerSecond = durations.every(Number.isInteger) ? fps : 60;
  return (time: number): Cue => {
    const flash = flashAt(time, repeatFlash);
    if (paused !== undefined || frames.length === 1) return { ...flash, frame: paused ?? 0 };
    const next = (Math.floor(time * checksPerSecond) + 1) / checksPerSecond;
    return {
      ...flash,
      frame: clipFrameAt(time, fps, durations),
      until: Math.min(next, flash.until),
    };
  };
}
