import type { Point } from '../../../engine/grid.ts';
import { brushed, type Dab } from '../../../paint/brush.ts';
import { solid } from '../../../paint/inks.ts';
import { eachCell, type Mask, maskOf } from '../../../paint/mask.ts';
import { contains, wrapped } from '../../../paint/rect.ts';
import { mirrored } from '../../../paint/symmetry.ts';
import { symmetryFor } from '../../core/state/current.ts';
import { useDocument } from '../../core/state/document.ts';
import { useTools } from '../../core/state/tools.ts';
import type { View } from '../../core/state/view.ts';
import { TOOLBOX } from '../../core/toolbox.ts';
import { brushFor } from '../tools/image-brush.ts';
import { stampOf } from '../tools/lettering.ts';
import { drawAxes, drawIsometricGuide, drawTileFrame } from './guides.ts';
import { drawHandles } from './handles.ts';
import { cellsOfColour } from './pointed-colour.ts';
import type { Scene } from './scene.ts';
import { drawSourceMirror } from './source-marks.ts';
import { toScreen, type Viewport } from './viewport.ts';

const borders = new WeakMap<Uint8Array, Path2D>();

/** The edge of a mask, in cells from its corner. A selection keeps its pixels as it moves. */
function borderOf({ width, height, pixels }: Mask): Path2D {
  const known = borders.get(pixels);
  if (known) return known;
  const border = new Path2D();
  const edge = (x: number, y: number, across: number, down: number) => {
    border.moveTo(x, y);
    border.lineTo(x + across, y + down);
  };
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (!pixels[at]) continue;
      if (x === 0 || !pixels[at - 1]) edge(x, y, 0, 1);
      if (x === width - 1 || !pixels[at + 1]) edge(x + 1, y, 0, 1);
      if (y === 0 || !pixels[at - width]) edge(x, y, 1, 0);
      if (y === height - 1 || !pixels[at + width]) edge(x, y + 1, 1, 0);
    }
  }
  borders.set(pixels, border);
  return border;
}

/** Outlines cells in two tones, so that they show on any colour. */
function drawBorder(ctx: CanvasRenderingContext2D, mask: Mask, viewport: Viewport, dashed = false) {
  const { x, y } = toScreen(mask, viewport);
  const { zoom } = viewport;
  const border = new Path2D();
  border.addPath(borderOf(mask), new DOMMatrix([zoom, 0, 0, zoom, x, y]));
  ctx.strokeStyle = dashed ? '#000' : '#0009';
  ctx.lineWidth = dashed ? 2 : 4;
  ctx.stroke(border);
  const dash = zoom / Math.max(2, 2 * Math.round(zoom / (10 * devicePixelRatio)));
  ctx.setLineDash(dashed ? [dash] : []);
  ctx.strokeStyle = '#fff';
  ctx.lineWidth = 2;
  ctx.stroke(border);
  ctx.setLineDash([]);
}

/** Plots the cells that a press would touch. */
function footprint({ at }: Scene, { tool, mirror }: View, cell: Point, plot: Dab): void {
  const { lettering, typing } = useTools.getState();
  const reflected = mirrored(plot, symmetryFor(at.sprite, mirror));
  const row = TOOLBOX[tool];
  const stamp = row.options.includes('lettering') && stampOf(lettering);
  if (typing) reflected(cell.x, cell.y);
  else if (stamp) eachCell({ ...stamp, x: stamp.x + cell.x, y: stamp.y + cell.y }, reflected);
  else if (row.options.includes('brush')) brushed(reflected, brushFor(at))(cell.x, cell.y);
  else ('paints' in row ? reflected : plot)(cell.x, cell.y);
}

function drawCursor(ctx: CanvasRenderingContext2D, scene: Scene, view: View, cell: Point) {
  const { at, viewport, preferences } = scene;
  const eachTouched = (plot: Dab) =>
    footprint(scene, view, cell, (x, y, index) => {
      if (!preferences.tiled) return contains(at.sprite, x, y) && plot(x, y, index);
      // Reflections are shown in the tile under the pointer.
      const [inTile, corner] = [wrapped(at.sprite, x, y), wrapped(at.sprite, cell.x, cell.y)];
      return plot(inTile.x + cell.x - corner.x, inTile.y + cell.y - corner.y, index);
    });
  const row = TOOLBOX[view.tool];
  if (useTools.getState().imageBrush && 'paints' in row && row.paints.ink === solid) {
    eachTouched((x, y, index = 0) => {
      const colour = at.appearance.colours[index - 1];
      if (!colour) return;
      const area = toScreen({ x, y, width: 1, height: 1 }, viewport);
      ctx.fillStyle = colour;
      ctx.fillRect(area.x, area.y, area.width, area.height);
    });
  }
  const mask = maskOf(eachTouched);
  if (mask) drawBorder(ctx, mask, viewport);
}

function drawMarked(ctx: CanvasRenderingContext2D, { viewport, theme }: Scene, cell: Point) {
  const { x, y, width, height } = toScreen({ ...cell, width: 1, height: 1 }, viewport);
  ctx.strokeStyle = theme.danger;
  ctx.lineWidth = 2 * Math.round(2 * devicePixelRatio);
  ctx.strokeRect(x, y, width, height);
}

/** What the overlay depends on. Pixels count only while something there is drawn from them. */
export function overlaidIn({ at, ...rest }: Scene, view: View, hover?: Point): unknown[] {
  const { gesture, draft } = useDocument.getState();
  return [
    [at.spriteId, at.frame, at.sprite.width, at.sprite.height, at.appearance.colours].join(),
    at.palette,
    at.link,
    ...Object.values(rest),
    useTools.getState(),
    view.tool,
    view.mirror,
    view.marked,
    view.pointed,
    hover,
    ...(at.selection || view.pointed ? [at, gesture, draft] : []),
  ];
}

/** Draws what floats over the art: guides, the selection, and the tool under the pointer. */
export function drawOverlay(
  ctx: CanvasRenderingContext2D,
  scene: Scene,
  view: View,
  hover?: Point,
) {
  const { at, preferences, viewport } = scene;
  const { mirror, marked } = view;
  const { selection } = at;
  const isMarked = marked?.spriteId === at.spriteId && marked.frame === at.frame;
  const pointed = view.pointed && cellsOfColour(scene, view.pointed);
  const parts = [
    preferences.tiled && (() => drawTileFrame(ctx, scene)),
    preferences.isometric && (() => drawIsometricGuide(ctx, scene)),
    at.link?.frames[at.frame]?.mirror && (() => drawSourceMirror(ctx, scene)),
    (mirror.x.on || mirror.y.on) && (() => drawAxes(ctx, scene, view)),
    isMarked && (() => drawMarked(ctx, scene, marked)),
    pointed && (() => drawBorder(ctx, pointed, viewport)),
    selection && (() => drawBorder(ctx, selection.mask, viewport, true)),
    selection && (() => drawHandles(ctx, scene)),
    hover && (() => drawCursor(ctx, scene, view, hover)),
  ].filter((part) => typeof part === 'function');
  // Even a blank canvas adds to the cost of every frame of a stroke.
  ctx.canvas.style.visibility = parts.length > 0 ? '' : 'hidden';
  if (parts.length > 0) ctx.clearRect(0, 0, ctx.canvas.width, ctx.canvas.height);
  for (const draw of parts) draw();
}
