import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import { type KeyboardEvent, type PointerEvent, useEffect, useState } from 'react';
import { type Part, rangeOf, useLayout } from '../core/state/layout.ts';
import { ARROWS } from '../ui/arrows.ts';
import { useWindowSize } from '../ui/screen.ts';
import { cancelResizing, resizing, setOpen, setSize } from './arranging.ts';

/** What each separator sizes, and which way along its axis that grows. */
const EDGES = {
  left: { selector: '.column.left', axis: 'x', growth: 1, Opening: ChevronRight },
  right: { selector: '.column.right', axis: 'x', growth: -1, Opening: ChevronLeft },
  timeline: { selector: '.timeline', axis: 'y', growth: -1, Opening: ChevronUp },
  preview: { selector: '.preview-panel', axis: 'y', growth: 1, Opening: ChevronDown },
} as const;

const LABELS: Record<Part, string> = {
  left: 'Edge of the left panels',
  right: 'Edge of the right panels',
  timeline: 'Edge of the timeline',
  preview: 'Edge between the right panels',
};

const STEP = 16;
const LARGE_STEP = 64;
/** A press that slides no further than this is a click. */
const SLACK = 3;

function measure(part: Part): number {
  const { selector, axis } = EDGES[part];
  const element = document.querySelector<HTMLElement>(selector);
  return element?.[axis === 'x' ? 'offsetWidth' : 'offsetHeight'] ?? 0;
}

/** The edge of a panel, which resizes, closes and opens it. */
export default function Separator({ part }: { part: Part }) {
  const { axis, growth, Opening } = EDGES[part];
  const layout = useLayout();
  const window = useWindowSize();
  const isClosed = layout.closed.includes(part);
  const { min, max } = rangeOf(part, layout, window);
  // A panel's usual size follows its contents, so it is measured again when the focus arrives.
  const [measured, setMeasured] = useState(0);
  useEffect(() => {
    const request = requestAnimationFrame(() => setMeasured(measure(part)));
    return () => cancelAnimationFrame(request);
  }, [part, layout, window.width, window.height]);

  const sizeNow = () => (isClosed ? 0 : measure(part));
  const along = (event: PointerEvent) => growth * event[axis === 'x' ? 'clientX' : 'clientY'];

  function resize(size: number): void {
    setSize(part, Math.round(Math.max(min, Math.min(max, size))));
    setOpen(part, true);
  }

  function press(event: PointerEvent): void {
    if (cancelResizing() || event.button !== 0) return;
    const { pointerId } = event;
    event.currentTarget.setPointerCapture(pointerId);
    resizing.drag = { layout, pointerId, from: along(event), size: sizeNow(), hasMoved: false };
  }

  function move(event: PointerEvent): void {
    const { drag } = resizing;
    if (drag?.pointerId !== event.pointerId) return;
    const distance = along(event) - drag.from;
    const isAtStart = Math.abs(distance) <= SLACK;
    drag.hasMoved ||= !isAtStart;
    if (isAtStart) return void useLayout.setState(drag.layout);
    if (drag.size + distance >= min / 2) return resize(drag.size + distance);
    // It will open again at the size that it had, not the last that it passed through.
    setSize(part, drag.layout.sizes[part]);
    setOpen(part, false);
  }

  function release(): void {
    if (resizing.drag?.hasMoved === false) setOpen(part, true);
    resizing.drag = undefined;
  }

  function followKey(event: KeyboardEvent): void {
    const way = growth * (ARROWS[event.key]?.[axis] ?? 0);
    if (event.key === 'Enter' || (isClosed && way > 0)) setOpen(part, isClosed);
    else if (event.key === 'Home') resize(min);
    else if (event.key === 'End') resize(max);
    else if (way && !isClosed) resize(sizeNow() + way * (event.shiftKey ? LARGE_STEP : STEP));
    else return;
    event.preventDefault();
  }

  const size = isClosed ? 0 : measured;
  return (
    <div
      role="separator"
      tabIndex={0}
      className="separator"
      data-part={part}
      title={
        isClosed ? 'Click to open' : 'Drag to resize or close. Double-click for the usual size.'
      }
      aria-label={LABELS[part]}
      aria-orientation={axis === 'x' ? 'vertical' : 'horizontal'}
      aria-valuemin={0}
      aria-valuemax={Math.max(max, size)}
      aria-valuenow={size}
      aria-valuetext={isClosed ? 'Closed' : `${size} pixels`}
      onFocus={() => setMeasured(measure(part))}
      // The focus stays where it was, so that keys go on reaching the canvas.
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onLostPointerCapture={cancelResizing}
      onDoubleClick={() => setSize(part)}
      onKeyDown={followKey}
    >
      {isClosed && <Opening aria-hidden />}
    </div>
  );
}
