import { Link2 } from 'lucide-react';
import { memo } from 'react';
import { isBlank, linkedCels } from '../../../model/cels.ts';
import type { Frame } from '../../../model/types.ts';
import { current, useDerived } from '../../core/state/current.ts';
import { focusOn } from '../../core/state/view.ts';
import { pressFrame } from './frame-selection.ts';
import { FRAME_WIDTH } from './sizes.ts';

interface CelProps {
  readonly frames: readonly Frame[];
  readonly frame: number;
  readonly layer: number;
  readonly layerName: string;
  readonly selected: boolean;
}

/** A dot, hollow if the cel is empty. Linked neighbours join, and a later run names the first frame. */
const Cel = memo(function Cel({ frames, frame, layer, layerName, selected }: CelProps) {
  const id = frames[frame]!.cels[layer]!;
  const blank = useDerived(() => {
    const pixels = current()?.sprite.cels[id];
    return !pixels || isBlank(pixels);
  });
  const first = linkedCels(frames).get(id);
  const joins = (step: number) => frames[frame + step]?.cels[layer] === id || undefined;
  const link = first === frame ? 'linked' : first !== undefined && `linked to frame ${first + 1}`;
  const label = [layerName, `frame ${frame + 1}`, blank && 'empty', link]
    .filter(Boolean)
    .join(', ');
  return (
    <button
      type="button"
      tabIndex={-1}
      aria-label={label}
      aria-pressed={selected}
      title={label}
      className="cel"
      style={{ left: frame * FRAME_WIDTH }}
      data-blank={blank || undefined}
      data-joins-before={joins(-1)}
      data-joins-after={joins(1)}
      // The focus stays where it was, so that keys go on reaching the canvas.
      onMouseDown={(event) => event.preventDefault()}
      onClick={(event) => {
        focusOn({ layer });
        pressFrame(current()!, frame, event);
      }}
    >
      {first === undefined || joins(-1) ? (
        <span className="cel-dot" />
      ) : (
        <span className="cel-link">
          <Link2 aria-hidden />
          {first !== frame && first + 1}
        </span>
      )}
    </button>
  );
});

interface Props extends Omit<CelProps, 'frame' | 'selected'> {
  readonly inSight: readonly number[];
  readonly selected?: ReadonlySet<number>;
}

export function CelRow({ inSight, selected, ...rest }: Props) {
  return (
    <div className="cel-row">
      {inSight.map((frame) => (
        <Cel key={frame} frame={frame} selected={selected?.has(frame) ?? false} {...rest} />
      ))}
    </div>
  );
}
