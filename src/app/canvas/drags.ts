import type { Point } from '../../engine/grid.ts';
import { celGrid, celId, frameGrid, setCel } from '../../model/sprite.ts';
import { boundsOf, contains } from '../../paint/rect.ts';
import { Stroke } from '../../paint/stroke.ts';
import { TOOLS } from '../../paint/tools.ts';
import type { Axis } from '../../paint/transforms.ts';
import { chooseColour, type Slot } from '../actions/palette.ts';
import { type Current, symmetryFor } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { showStroke } from '../state/live-stroke.ts';
import {
  beginGesture,
  cancelGesture,
  commit,
  commitGesture,
  refuseLinked,
  spriteEdit,
} from '../state/transaction.ts';
import { setMirror, useView } from '../state/view.ts';
import { HANDLE_REACH } from './overlay.ts';
import { cellAt, place, toCells, toScreen, useViewport } from './viewport.ts';

/** What one press does as it moves and ends. Points are in device pixels on the canvas. */
export interface Drag {
  readonly move: (point: Point) => void;
  readonly end?: () => void;
  readonly cancel?: () => void;
}

export function paintDrag(at: Current, tool: keyof typeof TOOLS, slot: Slot): Drag | undefined {
  const { brush, mirror } = useView.getState();
  if (at.link?.refusals.pixels) return void refuseLinked(at, at.link.refusals.pixels);
  const { locked, twins, lockReason } = at.link?.frames[at.frame] ?? {};
  const symmetry = symmetryFor(at.sprite, mirror);
  const settings = { colour: at.colours[slot], brush, symmetry, locked, twins };
  const cel = celId(at.sprite, at.frame, at.layer);
  const stroke = new Stroke(TOOLS[tool], settings, celGrid(at.sprite, cel));
  const live = { spriteId: at.spriteId, celId: cel, pixels: stroke.pixels };
  const gesture = {
    cancel: () => showStroke(undefined),
    commit() {
      showStroke(undefined);
      commit(
        spriteEdit(tool, (sprite) => setCel(sprite, cel, stroke.appliedTo(celGrid(sprite, cel)))),
        at,
      );
    },
  };
  if (!beginGesture(gesture)) return undefined;

  useView.setState({ marked: undefined });

  // Esc or a command may end the gesture while the button is still down.
  const isOpen = () => useDocument.getState().gesture === gesture;
  let last: Point | undefined;
  return {
    move(point) {
      const cell = cellAt(point);
      if (!isOpen() || (cell.x === last?.x && cell.y === last.y)) return;
      if (!last && lockReason && locked?.[cell.y * at.sprite.width + cell.x])
        refuseLinked(at, lockReason);
      last = cell;
      const dirty = stroke.moveTo(cell);
      if (dirty) showStroke(live, dirty);
    },
    end: () => isOpen() && commitGesture(),
    cancel: () => isOpen() && cancelGesture(),
  };
}

export function pickDrag({ sprite, frame }: Current, slot: Slot): Drag {
  const { pixels, width } = frameGrid(sprite, frame);
  return {
    move(point) {
      const { x, y } = cellAt(point);
      if (contains(sprite, x, y)) chooseColour(pixels[y * width + x]!, slot);
    },
  };
}

export function panDrag({ sprite }: Current, start: Point): Drag {
  const held = toCells(start);
  return { move: (point) => place(sprite, held, point, useViewport.getState().zoom) };
}

/** The mirror axis whose handle, just outside the sprite, is under a point. */
export function axisHandleAt({ sprite }: Current, point: Point): Axis | undefined {
  const viewport = useViewport.getState();
  const area = toScreen(boundsOf(sprite), viewport);
  const symmetry = symmetryFor(sprite, useView.getState().mirror);
  const reach = HANDLE_REACH * devicePixelRatio;
  return (['x', 'y'] as const).find((axis) => {
    const sum = symmetry[axis];
    if (sum === undefined) return false;
    const other = axis === 'x' ? 'y' : 'x';
    const outside = area[other] - point[other];
    const aside = Math.abs(area[axis] + ((sum + 1) / 2) * viewport.zoom - point[axis]);
    return outside > 0 && outside < reach * 1.5 && aside < reach;
  });
}

export function axisDrag({ sprite }: Current, axis: Axis): Drag {
  const length = axis === 'x' ? sprite.width : sprite.height;
  return {
    move: (point) => setMirror(axis, { offset: Math.round(2 * toCells(point)[axis] - length) }),
  };
}
