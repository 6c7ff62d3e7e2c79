import type { Point } from '../../../engine/grid.ts';
import { blankKey } from '../../../model/keys.ts';
import { focusCanvas } from '../../core/canvas-focus.ts';
import { nudge } from '../../core/edits/selection.ts';
import { type Current, current } from '../../core/state/current.ts';
import { useTools } from '../../core/state/tools.ts';
import { useView } from '../../core/state/view.ts';
import { TOOLBOX } from '../../core/toolbox.ts';
import { ARROWS } from '../../ui/arrows.ts';
import { type Drag, endOfLastStroke, paintDrag, toolDrag } from '../tools/drags.ts';
import { dropImageBrush } from '../tools/image-brush.ts';
import { usePointer } from './pointer.ts';
import { bringIntoView } from './viewport.ts';

/** Where the keyboard cursor was last, which it keeps while the mouse is in use. */
let cursor: Point = { x: 0, y: 0 };
/** The column that Enter goes back to while typing. */
let margin = 0;
/** Typing has filled the row, and the cursor rests on its last cell. */
let pastEnd = false;
/** Where typing last painted. A stroke that ended elsewhere since was a click, which moves the cursor. */
let lastDab: Point | undefined;
let drag: Drag | undefined;

function moveCursor({ sprite }: Current, x: number, y: number): void {
  const within = (value: number, length: number) => Math.max(0, Math.min(length - 1, value));
  pastEnd = x >= sprite.width;
  cursor = { x: within(x, sprite.width), y: within(y, sprite.height) };
  usePointer.setState({ cell: cursor, byKeyboard: true });
  bringIntoView(sprite, cursor);
}

function arrow(at: Current, { x: dx, y: dy }: Point, { altKey, shiftKey }: KeyboardEvent): void {
  const { tool } = useView.getState();
  const { byKeyboard, cell } = usePointer.getState();
  const nudges =
    altKey || tool === 'move' || (at.selection && 'selects' in TOOLBOX[tool] && !byKeyboard);
  if (nudges && !drag && !useTools.getState().typing) return nudge(at, dx, dy);
  const from = cell ?? cursor;
  moveCursor(at, from.x + dx, from.y + dy);
  margin = cursor.x;
  drag?.move(cursor, shiftKey);
}

/** Returns whether the key meant something in typing mode. */
function type(at: Current, key: string): boolean {
  const { entries } = at.palette;
  const index = entries.findIndex((entry) => entry.key === key) + 1;
  const dab = (colour: number) => {
    const stroke = paintDrag(
      at,
      'pencil',
      { cell: cursor, slot: 0, shift: false, alt: false },
      colour,
    );
    stroke?.move(cursor, false);
    stroke?.end?.();
    lastDab = endOfLastStroke();
  };
  const clicked = endOfLastStroke();
  if (clicked && clicked !== lastDab) {
    moveCursor(at, clicked.x, clicked.y);
    margin = cursor.x;
    lastDab = clicked;
  }
  if (key === 'Escape') useTools.setState({ typing: false });
  else if (key === 'Enter') moveCursor(at, margin, cursor.y + 1);
  else if (key === 'Backspace') {
    moveCursor(at, cursor.x - Number(!pastEnd), cursor.y);
    dab(0);
  } else if (index || key === ' ' || key === blankKey(entries)) {
    dab(index);
    moveCursor(at, cursor.x + 1, cursor.y);
  } else {
    // Any other letter is a slip of the finger, and must not run a shortcut.
    return [...key].length === 1;
  }
  return true;
}

/** Space is the button: held, it drags the tool along with the arrows. */
function space(at: Current, { repeat, shiftKey, altKey }: KeyboardEvent): void {
  if (repeat) return;
  drag = toolDrag(at, { cell: cursor, slot: 0, shift: shiftKey, alt: altKey });
  drag?.move(cursor, shiftKey);
}

/** Ends a drag by keyboard, and returns whether there was one. */
export function liftPen(): boolean {
  const ended = drag;
  drag = undefined;
  ended?.end?.();
  return ended !== undefined;
}

/** Draws by keyboard. Returns whether it used the key. */
export function drawByKey(event: KeyboardEvent): boolean {
  const at = current();
  const { typing, imageBrush } = useTools.getState();
  const step = ARROWS[event.key];
  if (!at || event.metaKey || (event.ctrlKey && !event.altKey)) return false;
  if (event.code === 'Space' && !typing && (drag || usePointer.getState().byKeyboard))
    space(at, event);
  else if (event.altKey && event.shiftKey) return false;
  else if (step) arrow(at, step, event);
  else if (event.key === 'Escape' && imageBrush && !typing && !at.selection) dropImageBrush();
  else return typing && type(at, event.key);
  return true;
}

export function toggleTyping(at: Current): void {
  const typing = !useTools.getState().typing;
  useTools.setState({ typing });
  if (!typing) return;
  lastDab = endOfLastStroke();
  const from = usePointer.getState().cell ?? cursor;
  moveCursor(at, from.x, from.y);
  margin = cursor.x;
  focusCanvas();
}
