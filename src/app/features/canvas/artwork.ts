import { type Bitmap, colourise, colourTable } from '../../../engine/bitmap.ts';
import { toImageData } from '../../../engine/canvas.ts';
import type { Grid, Rect } from '../../../engine/grid.ts';
import { isLight } from '../../../model/colour.ts';
import { sampleCels } from '../../../model/sampling.ts';
import { boundsOf, intersect } from '../../../paint/rect.ts';
import { celsOnShow, liveStroke } from '../../core/state/live-stroke.ts';
import { onionSkins } from './onion.ts';
import type { Scene } from './scene.ts';
import { drawSourceMarks } from './source-marks.ts';
import { toCells, toScreen } from './viewport.ts';

/** In CSS pixels a cell; below these the lines and keys would hide the art. */
const LEAST_ZOOM = { gridLines: 7, keys: 12 };
const MOST_DABBED = 32;

const scratches = new Map<number, CanvasRenderingContext2D>();

/** A canvas to stage a bitmap on. Sizes are kept apart so that a dab never copies a large one. */
function scratchFor({ width, height }: Bitmap): CanvasRenderingContext2D {
  const side =
    Math.max(width, height) <= 32 ? 32 : 2 ** Math.ceil(Math.log2(Math.max(width, height)));
  if (!scratches.has(side)) {
    const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
    scratches.set(side, canvas.getContext('2d')!);
  }
  return scratches.get(side)!;
}

function blit(ctx: CanvasRenderingContext2D, bitmap: Bitmap, to: Rect): void {
  const scratch = scratchFor(bitmap);
  scratch.putImageData(toImageData(bitmap), 0, 0);
  ctx.drawImage(
    scratch.canvas,
    0,
    0,
    bitmap.width,
    bitmap.height,
    to.x,
    to.y,
    Math.ceil(to.width),
    Math.ceil(to.height),
  );
}

/** Draws a few cells as squares, which costs far less than staging a bitmap of them. */
function dab(ctx: CanvasRenderingContext2D, grid: Grid, area: Rect, { at, viewport }: Scene) {
  const { zoom } = viewport;
  grid.pixels.forEach((index, cell) => {
    const colour = at.appearance.colours[index - 1];
    if (!colour) return;
    const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
    ctx.fillStyle = colour;
    ctx.fillRect(area.x + x * zoom, area.y + y * zoom, zoom, zoom);
  });
}

let checks: { readonly key: string; readonly pattern: CanvasPattern } | undefined;

function checksOf(ctx: CanvasRenderingContext2D, side: number, colours: readonly string[]) {
  const tile = Object.assign(document.createElement('canvas'), {
    width: 2 * side,
    height: 2 * side,
  });
  const tileCtx = tile.getContext('2d')!;
  for (const check of [0, 1, 2, 3]) {
    tileCtx.fillStyle = colours[(check ^ (check >> 1)) & 1]!;
    tileCtx.fillRect((check & 1) * side, (check >> 1) * side, side, side);
  }
  return ctx.createPattern(tile, 'repeat')!;
}

function checkerboard(ctx: CanvasRenderingContext2D, { viewport, theme }: Scene): CanvasPattern {
  const { zoom, origin } = viewport;
  const side = Math.round(zoom * Math.ceil((8 * devicePixelRatio) / zoom));
  const key = [side, theme.checks].join();
  if (checks?.key !== key) checks = { key, pattern: checksOf(ctx, side, theme.checks) };
  checks.pattern.setTransform(new DOMMatrix().translate(origin.x, origin.y));
  return checks.pattern;
}

function drawGridLines(ctx: CanvasRenderingContext2D, area: Rect, { viewport, theme }: Scene) {
  ctx.fillStyle = theme.gridLine;
  for (let x = 0; x < area.width; x += viewport.zoom)
    ctx.fillRect(area.x + x, area.y, 1, area.height);
  for (let y = 0; y < area.height; y += viewport.zoom)
    ctx.fillRect(area.x, area.y + y, area.width, 1);
}

function drawKeys(ctx: CanvasRenderingContext2D, grid: Grid, area: Rect, scene: Scene) {
  const { at, viewport, theme } = scene;
  const { zoom } = viewport;
  ctx.font = `${Math.round(zoom * 0.55)}px ${theme.font}`;
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  grid.pixels.forEach((index, cell) => {
    if (!index) return;
    const colour = at.appearance.colours[index - 1];
    ctx.fillStyle = colour ? (isLight(colour) ? '#000b' : '#fffd') : theme.text;
    const x = area.x + ((cell % grid.width) + 0.5) * zoom;
    const y = area.y + (Math.floor(cell / grid.width) + 0.54) * zoom;
    ctx.fillText(at.palette.entries[index - 1]!.key, x, y, zoom * 0.9);
  });
}

const cellsPerPixel = ({ viewport }: Scene) => Math.max(1, Math.round(1 / viewport.zoom));

/** The cells that are on screen and in `dirty`, widened to whole device pixels. */
function cellsToDraw(scene: Scene, dirty: Rect): Rect | undefined {
  const { at, viewport } = scene;
  const first = toCells({ x: 0, y: 0 }, viewport);
  const { zoom, screen } = viewport;
  const seen = intersect(dirty, {
    ...first,
    width: screen.width / zoom,
    height: screen.height / zoom,
  });
  if (!seen) return undefined;
  const unit = cellsPerPixel(scene);
  const [x, y] = [Math.floor(seen.x / unit) * unit, Math.floor(seen.y / unit) * unit];
  const width = Math.ceil((seen.x + seen.width) / unit) * unit - x;
  const height = Math.ceil((seen.y + seen.height) / unit) * unit - y;
  return intersect({ x, y, width, height }, boundsOf(at.sprite));
}

/** Fits the reference image inside the sprite, and draws the part of it that is in `area`. */
function drawReference(
  ctx: CanvasRenderingContext2D,
  area: Rect,
  { at, viewport, reference }: Scene,
) {
  const { image, alpha } = reference;
  if (!image) return;
  const box = toScreen(boundsOf(at.sprite), viewport);
  const scale = Math.min(box.width / image.width, box.height / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  ctx.save();
  ctx.beginPath();
  ctx.rect(area.x, area.y, area.width, area.height);
  ctx.clip();
  ctx.globalAlpha = alpha;
  ctx.imageSmoothingEnabled = scale < 2;
  ctx.drawImage(
    image,
    box.x + (box.width - width) / 2,
    box.y + (box.height - height) / 2,
    width,
    height,
  );
  ctx.restore();
}

/** The scene, and in the tiled view its eight repeats. */
function tilesOf(scene: Scene): Scene[] {
  if (!scene.preferences.tiled) return [scene];
  const { viewport, at } = scene;
  const { x, y, width, height } = toScreen(boundsOf(at.sprite), viewport);
  return Array.from({ length: 9 }, (_, tile) => {
    const origin = {
      x: x + ((tile % 3) - 1) * Math.ceil(width),
      y: y + (Math.floor(tile / 3) - 1) * Math.ceil(height),
    };
    return { ...scene, viewport: { ...viewport, origin } };
  });
}

/** Prepares to draw a scene. The result draws some of its cells again, or all of them. */
export function artworkPainter(
  ctx: CanvasRenderingContext2D,
  scene: Scene,
): (dirty?: Rect) => void {
  const { at, viewport, preferences } = scene;
  const table = colourTable(at.appearance.colours);
  const backdrop = checkerboard(ctx, scene);
  const cssZoom = viewport.zoom / devicePixelRatio;
  const skins = onionSkins(scene);
  const tiles = tilesOf(scene);
  const step = cellsPerPixel(scene);

  function paintTile(tile: Scene, dirty: Rect): void {
    const cells = cellsToDraw(tile, dirty);
    if (!cells) return;
    const gridOf = (frame: number) =>
      sampleCels(celsOnShow(at.sprite, frame, liveStroke()), at.sprite.width, cells, step);
    const area = toScreen(cells, tile.viewport);
    ctx.imageSmoothingEnabled = false;
    ctx.fillStyle = backdrop;
    ctx.fillRect(area.x, area.y, Math.ceil(area.width), Math.ceil(area.height));
    drawReference(ctx, area, tile);
    for (const skin of skins) {
      ctx.globalAlpha = skin.alpha;
      blit(ctx, colourise(gridOf(skin.frame), skin.table), area);
    }
    ctx.globalAlpha = 1;
    const grid = gridOf(at.frame);
    if (step === 1 && grid.pixels.length <= MOST_DABBED) dab(ctx, grid, area, tile);
    else blit(ctx, colourise(grid, table), area);
    if (preferences.gridLines && cssZoom >= LEAST_ZOOM.gridLines) drawGridLines(ctx, area, tile);
    drawSourceMarks(ctx, cells, tile);
    if (preferences.cellKeys && cssZoom >= LEAST_ZOOM.keys) drawKeys(ctx, grid, area, tile);
  }

  return (dirty) => {
    if (!dirty) ctx.clearRect(0, 0, viewport.screen.width, viewport.screen.height);
    for (const tile of tiles) paintTile(tile, dirty ?? boundsOf(at.sprite));
  };
}
