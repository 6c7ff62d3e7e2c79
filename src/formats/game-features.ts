import { packColour } from '../engine/bitmap.ts';
import type { Playback } from '../engine/clock.ts';
import { appearancesOf } from '../model/appearance.ts';
import { DEFAULT_LOOK } from '../model/sprite.ts';
import type { Art, Colour } from '../model/types.ts';
import { statedDurations } from './sprite-fields.ts';

/** A colour that is stated but has no alpha. The engine reads it as transparent black. */
const isClear = (colour: Colour | null) => colour !== null && packColour(colour) === 0;

/** What the sprites of an export use, and so what its runtime has to do. */
export function featuresOf(arts: readonly Art[]) {
  const sprites = arts.map(({ sprite }) => sprite);
  const appearances = arts.flatMap(appearancesOf);
  const looks = appearances.map(({ look }) => look);
  const animated = sprites.filter(({ frames }) => frames.length > 1);
  const clips = animated.flatMap((sprite) => sprite.clips);
  const plays = (way: Playback) => clips.some(({ playback }) => playback === way);
  return {
    variants: sprites.some(({ variants }) => variants.length > 0),
    outline: looks.some(({ outline }) => outline),
    diagonals: looks.some(({ outline, diagonals }) => outline && diagonals),
    flashColour: looks.some(({ flash }) => flash !== DEFAULT_LOOK.flash),
    clearFlash: looks.some(({ flash }) => isClear(flash)),
    alpha: looks.some(({ alpha }) => alpha !== 1),
    scale: looks.some(({ scale }) => scale !== 1),
    translucent: appearances.some(({ colours, look }) =>
      [...colours, look.outline, look.flash].some((colour) => colour && colour.length > 7),
    ),
    clearArt: appearances.some(({ colours, look }) => look.outline && colours.some(isClear)),
    animation: animated.length > 0,
    durations: animated.some(statedDurations),
    clips: clips.length > 0,
    reverse: plays('reverse'),
    pingpong: plays('pingpong'),
    once: plays('once'),
  };
}

export type Features = ReturnType<typeof featuresOf>;
