import { type ComponentProps, memo } from 'react';
import { millisecondsOf } from '../../../model/frames.ts';
import { sameData } from '../../../model/lists.ts';
import type { Frame } from '../../../model/types.ts';
import { SpriteView } from '../../core/pictures/SpriteView.tsx';
import { current, useCurrent } from '../../core/state/current.ts';
import { useRoving } from '../../ui/windowing.ts';
import { pressFrame, selectByKey } from './frame-selection.ts';
import { FRAME_WIDTH } from './sizes.ts';

type Still = ComponentProps<typeof SpriteView> & { readonly frame: number };

const samePicture = (a: Still, b: Still) =>
  a.frame === b.frame &&
  a.sprite.width === b.sprite.width &&
  a.sprite.layers === b.sprite.layers &&
  a.sprite.frames[a.frame] === b.sprite.frames[b.frame] &&
  a.sprite.frames[a.frame]!.cels.every((id) => a.sprite.cels[id] === b.sprite.cels[id]) &&
  sameData(a.appearance, b.appearance);

/** A stroke redraws only the frames that it touched. */
const StillFrame = memo<Still>(SpriteView, samePicture);

const FrameThumbnail = memo(function FrameThumbnail({ frame }: { frame: number }) {
  const at = useCurrent();
  const duration = at?.sprite.frames[frame]?.duration;
  if (!at || !duration) return null;
  return (
    <span className="thumbnail">
      <StillFrame sprite={at.sprite} appearance={at.appearance} frame={frame} />
      <small>{frame + 1}</small>
      {duration !== 1 && (
        <small className="duration">{millisecondsOf(duration, at.appearance.fps)} ms</small>
      )}
    </span>
  );
});

interface Props {
  readonly frames: readonly Frame[];
  readonly frame: number;
  readonly selected: ReadonlySet<number>;
  readonly inSight: readonly number[];
}

export function FrameStrip({ frames, frame, selected, inSight }: Props) {
  const { places, hold, listProps } = useRoving(inSight, frame, frames.length);
  return (
    <div
      role="listbox"
      aria-label="Frames"
      aria-orientation="horizontal"
      aria-multiselectable
      className="frame-strip"
      onKeyDown={(event) => selectByKey(current()!, event) && event.preventDefault()}
      {...listProps}
    >
      {places.map((place) => (
        <div
          key={frames[place]!.id}
          role="option"
          aria-label={`Frame ${place + 1}`}
          aria-selected={selected.has(place)}
          aria-posinset={place + 1}
          aria-setsize={frames.length}
          tabIndex={place === frame ? 0 : -1}
          className="frame"
          style={{ left: place * FRAME_WIDTH }}
          data-key={frames[place]!.id}
          data-current={place === frame || undefined}
          onPointerDown={() => hold(place)}
          onClick={(event) => pressFrame(current()!, place, event)}
        >
          <FrameThumbnail frame={place} />
        </div>
      ))}
    </div>
  );
}
