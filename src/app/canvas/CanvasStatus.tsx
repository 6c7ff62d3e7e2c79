import { useEffect, useRef } from 'react';
import { contains } from '../../paint/rect.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { current, selectedFrames, shownVariant } from '../state/current.ts';
import { useSetup } from '../state/setup.ts';
import { usePointer } from './pointer.ts';
import { useViewport } from './viewport.ts';

/** New text costs a layout, so during a stroke the position is not written for every move. */
const DRAWING_MILLISECONDS = 200;

/** Written straight to the page, because a pointer move must not wake React. */
function CursorPosition() {
  const label = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function write(): void {
      clearTimeout(timer);
      timer = undefined;
      const [{ cell }, sprite] = [usePointer.getState(), current()?.sprite];
      const inside = cell && sprite && contains(sprite, cell.x, cell.y);
      if (label.current) label.current.textContent = inside ? `x ${cell.x}  y ${cell.y}` : '';
    }
    return usePointer.subscribe(({ pressed }) => {
      if (pressed) timer ??= setTimeout(write, DRAWING_MILLISECONDS);
      else write();
    });
  }, []);
  return <span ref={label} className="cursor-position" />;
}

export function CanvasStatus() {
  const at = useSetup();
  const zoom = useViewport((viewport) => viewport.zoom);
  if (!at) return null;
  const { sprite } = at;
  const variant = shownVariant(at);
  return (
    <div className="canvas-status">
      <span className="truncate">
        {sprite.name}
        {variant && ` · ${variant.name}`}
      </span>
      <span>
        {sprite.width}×{sprite.height}
      </span>
      {selectedFrames(at).length > 1 && <span>{selectedFrames(at).length} frames selected</span>}
      <CursorPosition />
      <CommandButton id="zoomOut" />
      <span className="zoom">{Math.round((zoom / devicePixelRatio) * 100)}%</span>
      <CommandButton id="zoomIn" />
      <CommandButton id="zoomToFit" />
    </div>
  );
}
