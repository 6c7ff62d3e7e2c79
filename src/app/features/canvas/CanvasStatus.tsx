import { type ReactNode, useEffect, useRef } from 'react';
import type { Point } from '../../../engine/grid.ts';
import { contains } from '../../../paint/rect.ts';
import { CommandButton } from '../../core/commands/CommandButton.tsx';
import { current, selectedFrames, shownVariant, useDerived } from '../../core/state/current.ts';
import { useSetup } from '../../core/state/setup.ts';
import { selectionPlacement } from '../pixels/transforming.ts';
import { VIEW_COMMANDS } from './commands.ts';
import { usePointer } from './pointer.ts';
import { isCutOff, useViewport } from './viewport.ts';

/** New text costs a layout, so a stroke's position is written once it has been still long enough to read. */
const STILL_MILLISECONDS = 100;

/** Written straight to the page, because a pointer move must not wake React. */
function CursorPosition() {
  const label = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let seen: Point | undefined;
    function write(): void {
      const [{ cell, pressed }, sprite] = [usePointer.getState(), current()?.sprite];
      clearTimeout(timer);
      timer = pressed && cell !== seen ? setTimeout(write, STILL_MILLISECONDS) : undefined;
      seen = cell;
      if (timer) return;
      const inside = cell && sprite && contains(sprite, cell.x, cell.y);
      const text = inside ? `x ${cell.x}  y ${cell.y}` : '';
      if (label.current && label.current.textContent !== text) label.current.textContent = text;
    }
    return usePointer.subscribe(({ pressed }) => {
      if (!pressed || !timer) write();
    });
  }, []);
  return <span ref={label} className="cursor-position" />;
}

function selectionSize(): string | undefined {
  const placement = selectionPlacement();
  if (!placement) return undefined;
  const { width, height, angle } = placement;
  return `Selection ${Math.abs(width)}×${Math.abs(height)}${angle ? `, ${angle}°` : ''}`;
}

function SelectionSize() {
  const text = useDerived(selectionSize);
  return text && <span className="selection-size truncate">{text}</span>;
}

export function CanvasStatus({ children }: { children: ReactNode }) {
  const at = useSetup();
  const zoom = useViewport((viewport) => viewport.zoom);
  const cutOff = useViewport((viewport) => at !== undefined && isCutOff(at.sprite, viewport));
  if (!at) return null;
  const { sprite } = at;
  const variant = shownVariant(at);
  return (
    <div className="canvas-status">
      <span className="of-sprite truncate">
        {sprite.name}
        {variant && ` · ${variant.name}`}
      </span>
      <span className="of-sprite">
        {sprite.width}×{sprite.height}
      </span>
      {selectedFrames(at).length > 1 && <span>{selectedFrames(at).length} frames selected</span>}
      {children}
      <SelectionSize />
      <CursorPosition />
      <CommandButton command={VIEW_COMMANDS.zoomOut} />
      <span className="zoom">{Math.round((zoom / devicePixelRatio) * 100)}%</span>
      <CommandButton command={VIEW_COMMANDS.zoomIn} />
      <CommandButton command={VIEW_COMMANDS.zoomToFit} look={cutOff ? 'primary' : 'quiet'}>
        {cutOff && 'Zoom to fit'}
      </CommandButton>
    </div>
  );
}
