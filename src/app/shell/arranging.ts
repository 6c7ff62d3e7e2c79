import { AROUND_CANVAS, type Layout, type Part, useLayout } from '../core/state/layout.ts';

export const isOpen = (part: Part): boolean => !useLayout.getState().closed.includes(part);

export function setOpen(part: Part, open: boolean): void {
  if (open === isOpen(part)) return;
  useLayout.setState(({ closed }) => ({
    closed: open ? closed.filter((other) => other !== part) : [...closed, part],
  }));
}

/** Without a size, the part has its usual one. */
export function setSize(part: Part, size?: number): void {
  useLayout.setState(({ sizes }) => ({ sizes: { ...sizes, [part]: size } }));
}

export const arePanelsHidden = (): boolean => !AROUND_CANVAS.some(isOpen);

/** Leaves the canvas alone in the window, or brings back the panels that this put away. */
export function togglePanels(): void {
  useLayout.setState(({ closed, closedBefore }) =>
    arePanelsHidden()
      ? { closed: closedBefore, closedBefore: [] }
      : { closed: [...new Set([...closed, ...AROUND_CANVAS])], closedBefore: closed },
  );
}

/** The press on a separator that is under way, and the layout that it found. */
export interface Drag {
  readonly layout: Layout;
  readonly pointerId: number;
  readonly from: number;
  readonly size: number;
  hasMoved: boolean;
}

export const resizing: { drag?: Drag } = {};

/** Puts back what a drag has changed. Returns whether there was one. */
export function cancelResizing(): boolean {
  const { drag } = resizing;
  resizing.drag = undefined;
  if (drag) useLayout.setState(drag.layout);
  return drag !== undefined;
}
