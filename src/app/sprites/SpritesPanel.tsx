import { memo, useMemo } from 'react';
import { ListBox, ListBoxItem, ListLayout, Text, Virtualizer } from 'react-aria-components';
import { useShallow } from 'zustand/shallow';
import { appearanceOf } from '../../model/appearance.ts';
import { artOf, moveSprite } from '../../model/project.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { SpriteView } from '../pictures/SpriteView.tsx';
import { current, useDerived } from '../state/current.ts';
import { openDialog } from '../state/dialog.ts';
import { useDocument } from '../state/document.ts';
import { editProject } from '../state/transaction.ts';
import { focusOn } from '../state/view.ts';
import { Panel } from '../ui/Panel.tsx';
import { useReordering } from '../ui/reordering.ts';
import { useScrollIntoView } from '../ui/scroll-into-view.ts';
import { singleSelection } from '../ui/single-selection.ts';
import { counted } from '../ui/wording.ts';
import './sprites.css';

const LAYOUT = { rowSize: 52 };

const SpriteRow = memo(function SpriteRow({ id }: { id: string }) {
  const art = useDocument(useShallow(({ draft, project }) => artOf(draft ?? project, id)));
  const appearance = useMemo(() => art && appearanceOf(art), [art]);
  if (!art || !appearance) return null;
  const { name, width, height, frames } = art.sprite;
  return (
    <>
      <span className="thumbnail">
        <SpriteView sprite={art.sprite} appearance={appearance} frame={0} />
      </span>
      <span className="sprite-words">
        <Text slot="label" className="truncate">
          {name}
        </Text>
        <Text slot="description" className="truncate">
          {width}×{height}
          {frames.length > 1 && ` · ${counted(frames.length, 'frame')}`}
        </Text>
      </span>
    </>
  );
});

const renderRow = ({ id }: { id: string }) => (
  <ListBoxItem
    id={id}
    textValue={id}
    className="sprite-row"
    onDoubleClick={() => openDialog('renameSprite')}
  >
    <SpriteRow id={id} />
  </ListBoxItem>
);

export function SpritesPanel() {
  // The list follows only which sprites there are; each row follows its own.
  const ids = useDocument(useShallow(({ project }) => project.sprites.map(({ id }) => id)));
  const items = useMemo(() => ids.map((id) => ({ id })), [ids]);
  const selected = useDerived(() => current()?.spriteId);
  const list = useScrollIntoView(ids.indexOf(selected ?? ''), LAYOUT.rowSize, 'Top');
  useReordering(list, ids, (from, to) =>
    editProject('move sprite', (project) => moveSprite(project, from, to)),
  );
  const actions = (
    <>
      <CommandButton id="newSprite" />
      <CommandButton id="duplicateSprite" />
      <CommandButton id="deleteSprite" />
    </>
  );
  return (
    <Panel name="sprites" title="Sprites" actions={actions}>
      <Virtualizer layout={ListLayout} layoutOptions={LAYOUT}>
        <ListBox
          ref={list}
          aria-label="Sprites"
          className="sprite-list"
          items={items}

          {...singleSelection(selected, (spriteId) => focusOn({ spriteId }))}
        >
          {renderRow}
        </ListBox>
      </Virtualizer>
    </Panel>
  );
}
