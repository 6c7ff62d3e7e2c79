import { Eye, EyeOff, Lock, LockOpen } from 'lucide-react';
import { type KeyboardEvent, memo, type RefObject } from 'react';
import type { Frame, Layer } from '../../../model/types.ts';
import type { Command } from '../../core/commands/command.ts';
import { runCommand } from '../../core/commands/running.ts';
import { focusOn } from '../../core/state/view.ts';
import { Button } from '../../ui/Button.tsx';
import { useReordering } from '../../ui/reordering.ts';
import { useScrollIntoView } from '../../ui/scroll-into-view.ts';
import { usePlacesInSight, useRoving } from '../../ui/windowing.ts';
import { CelRow } from './CelRow.tsx';
import { reorderLayer, toggleLayer } from './layer-actions.ts';
import { LAYER_COMMANDS } from './layer-commands.ts';
import { rowHeight } from './sizes.ts';

const ARROW_COMMANDS: Record<string, Command> = {
  ArrowUp: LAYER_COMMANDS.layerAbove,
  ArrowDown: LAYER_COMMANDS.layerBelow,
};

function followArrow(event: KeyboardEvent): void {
  const command = ARROW_COMMANDS[event.key];
  if (!command) return;
  event.preventDefault();
  void runCommand(command);
}

interface HeadProps extends Layer {
  readonly row: number;
  readonly layer: number;
  readonly isCurrent: boolean;
}

const LayerHead = memo(function LayerHead({
  name,
  hidden,
  locked,
  row,
  layer,
  isCurrent,
}: HeadProps) {
  const toggle = {
    excludeFromTabOrder: !isCurrent,
    preventFocusOnPress: true,
    tipSide: 'top',
  } as const;
  return (
    <div className="layer-head" data-key={row}>
      <Button
        label={`${hidden ? 'Show' : 'Hide'} ${name}`}
        icon={hidden ? EyeOff : Eye}
        data-on={hidden || undefined}
        onPress={() => toggleLayer(layer, 'hidden')}
        {...toggle}
      />
      <Button
        label={`${locked ? 'Unlock' : 'Lock'} ${name}`}
        icon={locked ? Lock : LockOpen}
        data-on={locked || undefined}
        onPress={() => toggleLayer(layer, 'locked')}
        {...toggle}
      />
      <button
        type="button"
        className="layer-name truncate"
        title={name}
        aria-pressed={isCurrent}
        tabIndex={isCurrent ? 0 : -1}
        data-current={isCurrent || undefined}
        onKeyDown={followArrow}
        onClick={() => focusOn({ layer })}
        onDoubleClick={() => void runCommand(LAYER_COMMANDS.renameLayer)}
      >
        {name}
      </button>
    </div>
  );
});

interface Props {
  readonly scroller: RefObject<HTMLDivElement | null>;
  readonly layers: readonly Layer[];
  readonly layer: number;
  readonly frames: readonly Frame[];
  readonly selected: ReadonlySet<number>;
  readonly inSight: readonly number[];
}

/** A row for each layer, the topmost first. */
export function LayerRows({ scroller, layers, layer: current, selected, ...cels }: Props) {
  const height = rowHeight();
  const turned = (place: number) => layers.length - 1 - place;
  const rows = usePlacesInSight(scroller, 'Top', height, layers.length);
  const { places, hold, listProps } = useRoving(rows, turned(current), layers.length);
  useScrollIntoView(turned(current) * height, height, 'Top', scroller);
  useReordering(
    scroller,
    layers.map((_, row) => String(row)),
    (from, to) => reorderLayer(turned(from), turned(to)),
    { selector: '.layer-head', axis: 'y' },
  );
  return (
    <div
      role="group"
      aria-label="Layers"
      className="layer-rows"
      style={{ height: layers.length * height }}
      {...listProps}
    >
      {places.map((row) => {
        const layer = turned(row);
        const isCurrent = layer === current;
        return (
          <div
            key={row}
            className="layer-row"
            style={{ top: row * height }}
            data-hidden={layers[layer]!.hidden || undefined}
            onPointerDownCapture={() => hold(row)}
          >
            <LayerHead {...layers[layer]!} row={row} layer={layer} isCurrent={isCurrent} />
            <CelRow
              layer={layer}
              layerName={layers[layer]!.name}
              selected={isCurrent ? selected : undefined}
              {...cels}
            />
          </div>
        );
      })}
    </div>
  );
}
