import { type KeyboardEvent, memo, useId, useMemo, useRef } from 'react';
import { moveSprite } from '../../../model/project.ts';
import { isEdited } from '../../../workspace/files.ts';
import { runCommand } from '../../core/commands/running.ts';
import { editProject } from '../../core/edits/transaction.ts';
import { current, useDerived } from '../../core/state/current.ts';
import { useLinked } from '../../core/state/linked.ts';
import { useReordering } from '../../ui/reordering.ts';
import { useScrollIntoView } from '../../ui/scroll-into-view.ts';
import { usePlacesInSight, useRoving } from '../../ui/windowing.ts';
import { selectedFigure, selectFigure, selectSprite } from '../figures/selection.ts';
import { SPRITE_COMMANDS } from './commands.ts';
import { FigureRow } from './FigureRow.tsx';
import { type Row, ROW_HEIGHT, rowsOf, TITLE_HEIGHT } from './rows.ts';
import { namedBy } from './RowWords.tsx';
import type { Section } from './sections.ts';
import { SpriteRow } from './SpriteRow.tsx';

/** Rows above and below those in sight, so that a short list is all in the page. */
const SPARE_ROWS = 8;

const selectedId = () => selectedFigure()?.id ?? current()?.spriteId;

function select({ id, section }: Row): void {
  if (id !== selectedId()) (section.id === 'figures' ? selectFigure : selectSprite)(id);
}

function SectionTitle({ title, path = '', top }: Section & { top: number }) {
  const edited = useLinked(({ files }) => files.has(path) && isEdited(files.get(path)!));
  return (
    <div role="presentation" className="sprite-section" style={{ top, height: TITLE_HEIGHT }}>
      <span className="truncate" title={title}>
        {title.replace(/^.*\/(?=[^/]+\/[^/]+$)/, '…/')}
      </span>
      {edited && <span className="edited-mark" />}
    </div>
  );
}

interface OptionProps {
  readonly row: Row;
  readonly place: number;
  readonly count: number;
  /** The one that the keyboard is at: the selected row or, if that is not listed, the first. */
  readonly isCurrent: boolean;
  readonly isSelected: boolean;
  readonly hold: (place: number) => void;
}

const Option = memo(function Option({
  row,
  place,
  count,
  isCurrent,
  isSelected,
  hold,
}: OptionProps) {
  const wordsId = useId();
  const Content = row.section.id === 'figures' ? FigureRow : SpriteRow;
  return (
    <div
      role="option"
      {...namedBy(wordsId)}
      aria-selected={isSelected}
      aria-posinset={place + 1}
      aria-setsize={count}
      tabIndex={isCurrent ? 0 : -1}
      className="sprite-row"
      style={{ top: row.top, height: ROW_HEIGHT }}
      data-key={row.id}
      data-current={isCurrent || undefined}
      onPointerDown={({ button, pointerType, currentTarget }) => {
        hold(place);
        // A finger may be about to scroll.
        if (button !== 0 || pointerType !== 'mouse') return;
        // Focus that followed the selection would bring along the ring of the last key press.
        currentTarget.focus({ preventScroll: true, focusVisible: false });
        select(row);
      }}
      onClick={() => select(row)}
      onDoubleClick={() => void runCommand(SPRITE_COMMANDS.renameSprite)}
    >
      <Content id={row.id} wordsId={wordsId} />
    </div>
  );
});

function selectByKey(event: KeyboardEvent, rows: readonly Row[], place: number): void {
  const places: Record<string, number> = {
    ArrowUp: Math.max(0, place - 1),
    ArrowDown: Math.min(rows.length - 1, place + 1),
    Home: 0,
    End: rows.length - 1,
    Enter: place,
    ' ': place,
  };
  const row = rows[places[event.key] ?? -1];
  if (!row) return;
  event.preventDefault();
  select(row);
}

/** Only the rows near the window are in the page, so a list of thousands costs what a short one does. */
export const SpriteList = memo(function SpriteList({ sections }: { sections: readonly Section[] }) {
  const selected = useDerived(selectedId);
  const { rows, titles, height } = useMemo(() => rowsOf(sections), [sections]);
  const at = Math.max(
    0,
    rows.findIndex(({ id }) => id === selected),
  );
  const list = useRef<HTMLDivElement>(null);
  const bands = usePlacesInSight(list, 'Top', ROW_HEIGHT, Infinity, SPARE_ROWS);
  const inSight = rows.flatMap(({ top }, place) => {
    const band = Math.floor(top / ROW_HEIGHT);
    return band >= bands[0]! && band <= bands.at(-1)! ? place : [];
  });
  const { places, hold, listProps } = useRoving(inSight, at, rows.length, list);
  useScrollIntoView(rows[at]?.top ?? 0, ROW_HEIGHT, 'Top', list);
  const own = sections.find(({ id }) => id === 'project')?.ids ?? [];
  useReordering(list, own, (from, to) =>
    editProject('move sprite', (project) => {
      const placeOf = (index: number) => project.sprites.findIndex(({ id }) => id === own[index]);
      return moveSprite(project, placeOf(from), placeOf(to));
    }),
  );
  return (
    <div
      role="listbox"
      aria-label="Sprites"
      className="sprite-list"
      onKeyDown={(event) => selectByKey(event, rows, at)}
      {...listProps}
    >
      <div role="presentation" style={{ height }}>
        {[...new Set(places.map((place) => rows[place]!.section))].map((section) => (
          <div
            key={section.id}
            role={titles.has(section) ? 'group' : 'presentation'}
            aria-label={titles.has(section) ? section.title : undefined}
          >
            {titles.has(section) && <SectionTitle {...section} top={titles.get(section)!} />}
            {places
              .filter((place) => rows[place]!.section === section)
              .map((place) => (
                <Option
                  key={rows[place]!.id}
                  row={rows[place]!}
                  place={place}
                  count={rows.length}
                  isCurrent={place === at}
                  isSelected={rows[place]!.id === selected}
                  hold={hold}
                />
              ))}
          </div>
        ))}
      </div>
    </div>
  );
});
