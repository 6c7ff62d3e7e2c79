import type { Point } from '../../engine/grid.ts';
import { brushed } from '../../paint/brush.ts';
import { boundsOf, contains } from '../../paint/rect.ts';
import { mirrored } from '../../paint/symmetry.ts';
import { symmetryFor } from '../state/current.ts';
import type { View } from '../state/view.ts';
import type { Scene } from './scene.ts';
import { drawSourceMirror } from './source-marks.ts';
import { toScreen } from './viewport.ts';

/** How far an axis and its handle reach outside the sprite, in CSS pixels. */
export const HANDLE_REACH = 14;

function drawAxes(ctx: CanvasRenderingContext2D, { at, viewport, theme }: Scene, view: View) {
  const area = toScreen(boundsOf(at.sprite), viewport);
  const { x, y } = symmetryFor(at.sprite, view.mirror);
  const unit = Math.round(devicePixelRatio);
  const reach = Math.round(HANDLE_REACH * devicePixelRatio);
  const place = (axis: number) => Math.round(((axis + 1) / 2) * viewport.zoom);
  ctx.fillStyle = theme.accent;
  if (x !== undefined) {
    ctx.fillRect(area.x + place(x) - unit, area.y - reach, 2 * unit, area.height + 2 * reach);
    ctx.fillRect(area.x + place(x) - 4 * unit, area.y - reach, 8 * unit, 8 * unit);
  }
  if (y !== undefined) {
    ctx.fillRect(area.x - reach, area.y + place(y) - unit, area.width + 2 * reach, 2 * unit);
    ctx.fillRect(area.x - reach, area.y + place(y) - 4 * unit, 8 * unit, 8 * unit);
  }
}

/** Outlines the cells that a press would touch, in two tones so that it shows on any colour. */
function drawCursor(ctx: CanvasRenderingContext2D, scene: Scene, view: View, cell: Point) {
  const { at, viewport } = scene;
  const touched = new Map<string, Point>();
  const add = (x: number, y: number) => {
    if (contains(at.sprite, x, y)) touched.set(`${x} ${y}`, { x, y });
  };
  const plot = view.tool === 'picker' ? add : mirrored(add, symmetryFor(at.sprite, view.mirror));
  (view.tool === 'picker' || view.tool === 'fill' ? plot : brushed(plot, view.brush))(
    cell.x,
    cell.y,
  );

  const border = new Path2D();
  for (const { x, y } of touched.values()) {
    const box = toScreen({ x, y, width: 1, height: 1 }, viewport);
    if (!touched.has(`${x - 1} ${y}`)) border.rect(box.x, box.y, 0, box.height);
    if (!touched.has(`${x + 1} ${y}`)) border.rect(box.x + box.width, box.y, 0, box.height);
    if (!touched.has(`${x} ${y - 1}`)) border.rect(box.x, box.y, box.width, 0);
    if (!touched.has(`${x} ${y + 1}`)) border.rect(box.x, box.y + box.height, box.width, 0);
  }
  for (const [colour, width] of [
    ['#0009', 4],
    ['#fff', 2],
  ] as const) {
    ctx.strokeStyle = colour;
    ctx.lineWidth = width;
    ctx.stroke(border);
  }
}

function drawMarked(
  ctx: CanvasRenderingContext2D,
  { at, viewport, theme }: Scene,
  { marked }: View,
) {
  if (marked?.spriteId !== at.spriteId || marked.frame !== at.frame) return;
  const { x, y, width, height } = toScreen({ ...marked, width: 1, height: 1 }, viewport);
  ctx.strokeStyle = theme.danger;
  ctx.lineWidth = 2 * Math.round(2 * devicePixelRatio);
  ctx.strokeRect(x, y, width, height);
}

/** Draws what floats over the art: the mirror axes, and the brush under the pointer. */
export function drawOverlay(
  ctx: CanvasRenderingContext2D,
  scene: Scene,
  view: View,
  hover?: Point,
) {
  ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  drawSourceMirror(ctx, scene);
  drawAxes(ctx, scene, view);
  drawMarked(ctx, scene, view);
  if (hover) drawCursor(ctx, scene, view, hover);
}
