import { ListBox, ListBoxItem, ListLayout, Virtualizer } from 'react-aria-components';
import { useMemo } from 'react';
import { LIMITS } from '../../model/limits.ts';
import { setFps } from '../../model/variants.ts';
import { reorderFrame } from '../actions/frames.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { SpriteView } from '../pictures/SpriteView.tsx';
import { type Current, useCurrent } from '../state/current.ts';
import { commit, spriteEdit } from '../state/transaction.ts';
import { focusOn } from '../state/view.ts';
import { NumberField } from '../ui/fields.tsx';
import { Panel } from '../ui/Panel.tsx';
import { useReordering } from '../ui/reordering.ts';
import { useScrollIntoView } from '../ui/scroll-into-view.ts';
import { singleSelection } from '../ui/single-selection.ts';
import './frames.css';

const LAYOUT = { orientation: 'horizontal', rowSize: 64 } as const;

function FrameThumbnail({ frame }: { frame: number }) {
  const at = useCurrent();
  if (!at?.sprite.frames[frame]) return null;
  return (
    <span className="thumbnail">
      <SpriteView sprite={at.sprite} appearance={at.appearance} frame={frame} />
      <small>{frame + 1}</small>
    </span>
  );
}

const renderFrame = ({ id, frame }: { id: string; frame: number }) => (
  <ListBoxItem
    id={id}
    textValue={`Frame ${frame + 1}`}
    aria-label={`Frame ${frame + 1}`}
    className="frame"
  >
    <FrameThumbnail frame={frame} />
  </ListBoxItem>
);

function FrameStrip({ at: { sprite, frame } }: { at: Current }) {
  const items = useMemo(
    () => sprite.frames.map(({ id }, at) => ({ id, frame: at })),
    [sprite.frames],
  );
  const ids = items.map(({ id }) => id);
  const list = useScrollIntoView(frame * LAYOUT.rowSize, LAYOUT.rowSize, 'Left');
  useReordering(list, ids, reorderFrame);
  return (
    <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
      <ListBox
        ref={list}
        aria-label="Frames"
        className="frame-strip"
        orientation="horizontal"
        items={items}

        {...singleSelection(ids[frame], (id) => focusOn({ frame: ids.indexOf(id) }))}
      >
        {renderFrame}
      </ListBox>
    </Virtualizer>
  );
}

export function FramesPanel() {
  const at = useCurrent();
  if (!at) return null;
  const actions = (
    <>
      <CommandButton id="addFrame" tipSide="top" />
      <CommandButton id="duplicateFrame" tipSide="top" />
      <CommandButton id="deleteFrame" tipSide="top" />
      <span className="spacer" />
      <CommandButton id="onionSkin" tipSide="top" />
      <label className="inline-label">
        <NumberField
          value={at.appearance.fps}
          min={0.1}
          max={LIMITS.fps}
          step="any"
          onCommit={(fps) =>
            commit(spriteEdit('change fps', (sprite) => setFps(sprite, fps, at.variant)))
          }
        />
        fps
      </label>
    </>
  );
  return (
    <Panel name="frames" title="Frames" actions={actions}>
      <FrameStrip at={at} />
    </Panel>
  );
}
