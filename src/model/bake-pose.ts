import type { Figure } from '../engine/figure.ts';
import { poseCycle } from '../stage/pose-cycle.ts';
import { withAnchors } from './anchors.ts';
import { unpackColour } from './colour.ts';
import { newPalette } from './palette.ts';
import { DEFAULT_LOOK, newSprite } from './sprite.ts';
import type { Art, NamedPose } from './types.ts';

/**
 * An ordinary sprite that shows as the figure does in a pose, with its `origin` at the feet. The
 * outline stays a setting, unless a frame is at a slant, where outlining afterwards would differ.
 */
export function bakePose(name: string, figure: Figure, pose: NamedPose): Art {
  const slanted = pose.frames.some(({ turn = 0 }) => turn % 90 !== 0);
  const { frames, origin } = poseCycle(slanted ? figure : { ...figure, outline: null }, pose);
  const used = [...new Set(frames.flatMap(({ rgba }) => [...new Set(rgba)]))].filter(Boolean);
  const palette = newPalette(name, used.map(unpackColour));
  const cels = frames.map(({ rgba }) => Uint8Array.from(rgba, (pixel) => used.indexOf(pixel) + 1));
  const { outline = null, flash = DEFAULT_LOOK.flash } = figure;
  const whole = { name: pose.name, from: 0, to: cels.length - 1, playback: 'once' } as const;
  const sprite = {
    ...newSprite(name, palette.id, frames[0]!, cels),
    fps: pose.fps,
    clips: pose.once ? [whole] : [],
    look: { ...DEFAULT_LOOK, outline: slanted ? null : outline, flash },
  };
  return { sprite: withAnchors(sprite, { origin }), palette };
}
