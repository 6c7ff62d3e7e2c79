import { Ellipsis } from 'lucide-react';
import type { CSSProperties } from 'react';
import { linkedCels } from '../../../model/cels.ts';
import { clipLanes } from '../../../model/clips.ts';
import type { Sprite } from '../../../model/types.ts';
import { CommandButton } from '../../core/commands/CommandButton.tsx';
import { layoutOf } from '../../core/commands/CommandMenu.tsx';
import { MenuButton } from '../../core/commands/MenuButton.tsx';
import { current } from '../../core/state/current.ts';
import { useLayout } from '../../core/state/layout.ts';
import { useReordering } from '../../ui/reordering.ts';
import { useScrollIntoView } from '../../ui/scroll-into-view.ts';
import { usePlacesInSight } from '../../ui/windowing.ts';
import { ClipLanes } from './ClipLanes.tsx';
import { dropFrame } from './frame-actions.ts';
import { FrameStrip } from './FrameStrip.tsx';
import { LAYER_COMMANDS } from './layer-commands.ts';
import { LayerRows } from './LayerRows.tsx';
import { FRAME_WIDTH, rowHeight } from './sizes.ts';
import './timeline.css';
import './layers.css';

const LAYER_MENU = layoutOf(Object.values(LAYER_COMMANDS), [['layers'], ['layerFlags'], ['cels']]);

function LayerActions() {
  return (
    <div className="layer-actions">
      <CommandButton command={LAYER_COMMANDS.linkCels} tipSide="top" />
      <CommandButton command={LAYER_COMMANDS.unlinkCels} tipSide="top" />
      <MenuButton label="Layer actions" icon={Ellipsis} tipSide="top" layout={LAYER_MENU} />
    </div>
  );
}

/** No pixels are among these, so a stroke leaves them all as they were. */
export interface TimelineProps extends Pick<Sprite, 'frames' | 'layers' | 'clips'> {
  readonly spriteId: string;
  readonly frame: number;
  readonly layer: number;
  readonly selected: readonly number[];
}

/** Clips, frames and layers in one scroller. Only what is in sight is in the page. */
export function Timeline({
  spriteId,
  frames,
  layers,
  clips,
  frame,
  layer,
  selected,
}: TimelineProps) {
  const scroller = useScrollIntoView(frame * FRAME_WIDTH, FRAME_WIDTH, 'Left');
  const inSight = usePlacesInSight(scroller, 'Left', FRAME_WIDTH, frames.length);
  const ids = frames.map(({ id }) => id);
  useReordering(scroller, ids, (from, to) => dropFrame(current()!, from, to), { axis: 'x' });
  const isTall = useLayout(({ sizes }) => (sizes.timeline ?? 0) >= FRAME_WIDTH + rowHeight());
  // A lone layer has a row only when there is something to say about it, or room was made for it.
  const layered =
    isTall ||
    layers.length > 1 ||
    layers[0]!.hidden ||
    layers[0]!.locked ||
    linkedCels(frames).size > 0;
  const lanes = clipLanes(clips);
  const columns = { frames, inSight, selected: new Set(selected) };
  const sizes: CSSProperties & Record<`--${string}`, string | number> = {
    '--frame-width': `${FRAME_WIDTH}px`,
    '--row': `${rowHeight()}px`,
    '--frames': frames.length,
    '--lanes': Math.max(-1, ...lanes) + 1,
  };
  return (
    <div ref={scroller} className="timeline" style={sizes} data-layered={layered || undefined}>
      <div className="timeline-head">
        {layered && <LayerActions />}
        <div className="timeline-frames">
          {clips.length > 0 && <ClipLanes spriteId={spriteId} clips={clips} lanes={lanes} />}
          <FrameStrip frame={frame} {...columns} />
        </div>
      </div>
      {layered && <LayerRows scroller={scroller} layers={layers} layer={layer} {...columns} />}
    </div>
  );
}
