import { type ComponentProps, useMemo } from 'react';
import { appearanceOf } from '../../model/appearance.ts';
import type { Variant } from '../../model/types.ts';
import { SpriteView } from '../pictures/SpriteView.tsx';
import type { Current } from '../state/current.ts';
import { useView } from '../state/view.ts';
import { cues } from './playback.ts';

interface Props extends Pick<ComponentProps<typeof SpriteView>, 'arrange' | 'label'> {
  readonly at: Current;
  readonly variant?: Variant;
}

/** The sprite, or one of its variants, as a game would show it. */
export function PlayingSprite({ at: { sprite, palette, frame }, variant, ...rest }: Props) {
  const paused = useView(({ playing }) => (playing ? undefined : frame));
  const repeatFlash = useView((view) => view.repeatFlash);
  const flipped = useView((view) => view.flipped);
  const appearance = useMemo(
    () => appearanceOf({ sprite, palette }, variant),
    [sprite, palette, variant],
  );
  const { fps, look } = appearance;
  const cue = useMemo(
    () => cues(sprite, { fps, paused, repeatFlash }),
    [sprite, fps, paused, repeatFlash],
  );
  return (
    <SpriteView
      sprite={sprite}
      appearance={appearance}
      frame={cue}
      flip={flipped}
      alpha={look.alpha}
      {...rest}
    />
  );
}
