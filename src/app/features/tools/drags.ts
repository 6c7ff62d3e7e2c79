import type { Point } from '../../../engine/grid.ts';
import { sameData } from '../../../model/lists.ts';
import { celGrid, celId, frameGrid, setCel } from '../../../model/sprite.ts';
import { square } from '../../../paint/constraints.ts';
import { combine, covers } from '../../../paint/mask.ts';
import { type Grip, stretched, swung } from '../../../paint/placement.ts';
import { contains, wrapped } from '../../../paint/rect.ts';
import { copied, moved, placed, placementOf, type Selection } from '../../../paint/selection.ts';
import { select, type Selector, SELECTORS } from '../../../paint/selectors.ts';
import { Stroke } from '../../../paint/stroke.ts';
import { floatingEdit, lifted, mayPaint, setSelection } from '../../core/edits/selection.ts';
import {
  beginGesture,
  cancelGesture,
  commit,
  commitGesture,
  refuseLinked,
  spriteEdit,
} from '../../core/edits/transaction.ts';
import { type Current, projectOf } from '../../core/state/current.ts';
import { type Gesture, useDocument } from '../../core/state/document.ts';
import { showStroke } from '../../core/state/live-stroke.ts';
import { usePreferences } from '../../core/state/preferences.ts';
import { useTools } from '../../core/state/tools.ts';
import { focusOn, useView } from '../../core/state/view.ts';
import { TOOLBOX, type ToolId } from '../../core/toolbox.ts';
import { chooseColour, type Slot } from '../palette/in-hand.ts';
import { settingsFor } from './tool-settings.ts';

/** How a tool was pressed, by whatever device. */
export interface Press {
  readonly cell: Point;
  readonly slot: Slot;
  readonly shift: boolean;
  readonly alt: boolean;
  /** Ctrl, or Cmd on a Mac. */
  readonly copies?: boolean;
}

/** What one press does as it moves and ends. The first move is to the place of the press. */
export interface Drag {
  readonly move: (to: Point, shift: boolean) => void;
  /** Only where it is now matters, and not the way there. */
  readonly skipsAhead?: boolean;
  readonly end?: () => void;
  readonly cancel?: () => void;
}

/** A drag that is a gesture, which Esc or a command may end while the button is still down. */
function asGesture(gesture: Gesture, move: Drag['move']): Drag | undefined {
  if (!beginGesture(gesture)) return undefined;
  const isOpen = () => useDocument.getState().gesture === gesture;
  let last: (Point & { shift: boolean }) | undefined;
  return {
    move(cell, shift) {
      if (!isOpen() || (cell.x === last?.x && cell.y === last.y && shift === last.shift)) return;
      last = { ...cell, shift };
      move(cell, shift);
    },
    end: () => isOpen() && commitGesture(),
    cancel: () => isOpen() && cancelGesture(),
  };
}

let lastPoint: (Point & { readonly spriteId: string }) | undefined;

/** Where the last stroke ended. Shift-click draws on from there. */
export const endOfLastStroke = (): Point | undefined => lastPoint;

/** Paints with a tool. `colour` takes the place of the one in hand. */
export function paintDrag(
  at: Current,
  tool: ToolId,
  press: Press,
  colour?: number,
): Drag | undefined {
  const row = TOOLBOX[tool];
  if (!('paints' in row) || !mayPaint(at)) return undefined;
  const { sprite, spriteId } = at;
  const { locked, lockReason } = at.link?.frames[at.frame] ?? {};
  if (lockReason && locked?.[press.cell.y * sprite.width + press.cell.x])
    refuseLinked(at, lockReason);
  const cel = celId(sprite, at.frame, at.layer);
  const settings = {
    ...settingsFor(at, tool, press.slot),
    ...(colour !== undefined && { colour, brush: { size: 1, round: false }, spared: undefined }),
  };
  const stroke = new Stroke(row.paints, settings, celGrid(sprite, cel));
  const live = { spriteId, celId: cel, pixels: stroke.pixels };
  let end = press.cell;
  const gesture = {
    cancel: () => showStroke(undefined),
    commit() {
      showStroke(undefined);
      lastPoint = { ...end, spriteId };
      commit(
        spriteEdit(tool, (now) => setCel(now, cel, stroke.appliedTo(celGrid(now, cel)))),
        at,
      );
    },
  };
  const drag = asGesture(gesture, (cell, shift) => {
    end = cell;
    const dirty = stroke.moveTo(cell, shift);
    if (dirty) showStroke(live, dirty);
  });
  if (press.shift && row.paints.gesture === 'trail' && lastPoint?.spriteId === spriteId)
    drag?.move(lastPoint, false);
  if (useView.getState().marked) useView.setState({ marked: undefined });
  return drag;
}

function pickDrag({ sprite, frame }: Current, { slot }: Press): Drag {
  const { pixels, width } = frameGrid(sprite, frame);
  const { colours } = useView.getState();
  return {
    cancel: () => useView.setState({ colours }),
    move(cell) {
      const { x, y } = usePreferences.getState().tiled ? wrapped(sprite, cell.x, cell.y) : cell;
      if (contains(sprite, x, y)) chooseColour(pixels[y * width + x]!, slot);
    },
  };
}

/** A drag of floating pixels. `follow` gives them as they are to be, or undefined if that is as it was. */
function floatingDrag(
  at: Current,
  label: string,
  follow: (to: Point, shift: boolean) => Selection | undefined,
): Drag | undefined {
  let selection: Selection | undefined;
  const restore = () => focusOn({ selection: at.selection ?? at.drift });
  const gesture = {
    cancel: restore,
    commit() {
      restore();
      if (selection && commit(floatingEdit(label, selection), at)) focusOn({ selection });
    },
  };
  const drag = asGesture(gesture, (to, shift) => {
    const next = follow(to, shift);
    if (!next) return;
    selection = next;
    useDocument.setState({ draft: floatingEdit(label, next).apply(projectOf(at.spriteId), at) });
    if (at.selection) focusOn({ selection });
  });
  return drag && { ...drag, skipsAhead: true };
}

function moveDrag(at: Current, press: Press): Drag | undefined {
  if (!mayPaint(at)) return undefined;
  const start = press.copies ? copied(at.sprite, lifted(at)) : lifted(at);
  let hasMoved = false;
  return floatingDrag(at, press.copies ? 'copy' : 'move', (cell, shift) => {
    const [dx, dy] = [cell.x - press.cell.x, cell.y - press.cell.y];
    hasMoved ||= dx !== 0 || dy !== 0;
    if (!hasMoved) return undefined;
    const level = Math.abs(dx) >= Math.abs(dy);
    return moved(start, shift && !level ? 0 : dx, shift && level ? 0 : dy);
  });
}

/** Scales or turns the selection by one of its handles. Its points are cells, with their fractions. */
export function handleDrag(
  at: Current,
  { does, grip }: { does: 'scale' | 'rotate'; grip: Grip },
  from: Point,
): Drag | undefined {
  if (!mayPaint(at)) return undefined;
  const start = lifted(at);
  const first = placementOf(start);
  let shown = first;
  return floatingDrag(at, does, (to, shift) => {
    const by = { x: to.x - from.x, y: to.y - from.y };
    if (shown === first && !by.x && !by.y) return undefined;
    const next =
      does === 'scale' ? stretched(first, grip, by, shift) : swung(first, from, to, shift);
    if (sameData(next, shown)) return undefined;
    shown = next;
    return placed(start, next);
  });
}

function selectDrag(at: Current, selector: Selector, press: Press): Drag | undefined {
  const options = useTools.getState();
  const how = press.alt || press.slot ? 'subtract' : press.shift ? 'add' : options.combination;
  const old = at.selection?.mask;
  const moves = press.copies || (how === 'replace' && selector !== SELECTORS.wand);
  if (moves && old && covers(old, press.cell.x, press.cell.y)) return moveDrag(at, press);
  const cel = celGrid(at.sprite, celId(at.sprite, at.frame, at.layer));
  const path: Point[] = [];
  const gesture = {
    cancel: () => focusOn({ selection: at.selection }),
    // A click that drags nowhere lets go of the selection.
    commit: () =>
      how === 'replace' &&
      selector !== SELECTORS.wand &&
      path.length === 1 &&
      setSelection(undefined),
  };
  return asGesture(gesture, (cell, shift) => {
    path.push(
      shift && !press.shift && selector === SELECTORS.marquee ? square(press.cell, cell) : cell,
    );
    setSelection(combine(old, select(selector, path, cel, options), how));
  });
}

/** Begins what the tool in hand does. Its points are cells. */
export function toolDrag(at: Current, press: Press): Drag | undefined {
  const { tool } = useView.getState();
  const row = TOOLBOX[tool];
  if ('selects' in row) return selectDrag(at, row.selects, press);
  if (press.alt) return pickDrag(at, press);
  if ('paints' in row) return paintDrag(at, tool, press);
  return row.does === 'pick' ? pickDrag(at, press) : moveDrag(at, press);
}
