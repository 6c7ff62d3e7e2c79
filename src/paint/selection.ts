import type { Grid } from '../engine/grid.ts';
import { diffPixels } from '../model/patch.ts';
import { celGrid, mapCels } from '../model/sprite.ts';
import type { Sprite } from '../model/types.ts';
import { cropGrid } from './grids.ts';
import { eachCell, type Mask } from './mask.ts';
import { contains } from './rect.ts';
import { mirrored, type Symmetry } from './symmetry.ts';

/** One cel's share of a floating selection: the pixels that float, and the cel without them. */
interface Piece {
  readonly floating: Grid;
  readonly under: Uint8Array;
}

/**
 * Floating pixels are written into the sprite after every move, so nothing waits to be dropped. The
 * selection remembers what they cover, which comes back when they move on.
 */
export interface Selection {
  readonly mask: Mask;
  /** By cel. */
  readonly pieces?: ReadonlyMap<string, Piece>;
  /** The axes in which the floating pixels are reflected. */
  readonly symmetry?: Symmetry;
}

function composed(
  sprite: Sprite,
  { mask, symmetry = {} }: Selection,
  { floating, under }: Piece,
): Uint8Array {
  const pixels = under.slice();
  let index = 0;
  const put = mirrored(
    (x, y) => contains(sprite, x, y) && (pixels[y * sprite.width + x] = index),
    symmetry,
  );
  eachCell({ ...mask, pixels: floating.pixels }, (x, y) => {
    index = floating.pixels[(y - mask.y) * mask.width + x - mask.x]!;
    put(x, y);
  });
  return pixels;
}

/** The sprite with a floating selection's pixels where its mask now is. */
export function settle(sprite: Sprite, selection: Selection): Sprite {
  return mapCels(sprite, ({ pixels }, id) => {
    const piece = selection.pieces?.get(id);
    return piece ? composed(sprite, selection, piece) : pixels;
  });
}

/** The axes that have the whole mask on one side. A mask across an axis is already both sides. */
function axesBeside({ x, y, width, height }: Mask, symmetry: Symmetry): Symmetry {
  const beside = (start: number, length: number, sum?: number) =>
    sum !== undefined && (2 * (start + length - 1) < sum || 2 * start > sum) ? sum : undefined;
  return { x: beside(x, width, symmetry.x), y: beside(y, height, symmetry.y) };
}

/** The selected pixels of a cel, in a grid the size of the mask. */
export function selectedPixels(cel: Grid, mask: Mask): Grid {
  const box = cropGrid(cel, mask);
  return { ...box, pixels: box.pixels.map((index, at) => (mask.pixels[at] ? index : 0)) };
}

function isStillFloating(sprite: Sprite, selection: Selection, cels: ReadonlySet<string>): boolean {
  return (
    selection.pieces?.size === cels.size &&
    [...selection.pieces].every(
      ([id, piece]) =>
        cels.has(id) &&
        piece.under.length === sprite.cels[id]!.length &&
        !diffPixels(composed(sprite, selection, piece), sprite.cels[id]!),
    )
  );
}

/** Makes the selected pixels of some cels float, unless they still do. */
export function lift(
  sprite: Sprite,
  selection: Selection,
  cels: ReadonlySet<string>,
  mirror: Symmetry,
): Selection {
  if (isStillFloating(sprite, selection, cels)) return selection;
  const { mask } = selection;
  const symmetry = axesBeside(mask, mirror);
  const pieces = [...cels].map((id) => {
    const cel = celGrid(sprite, id);
    const under = cel.pixels.slice();
    eachCell(
      mask,
      mirrored((x, y) => contains(cel, x, y) && (under[y * cel.width + x] = 0), symmetry),
    );
    return [id, { floating: selectedPixels(cel, mask), under }] as const;
  });
  return { mask, symmetry, pieces: new Map(pieces) };
}

/** New pixels floating over some cels, as after a paste. */
export function float(
  sprite: Sprite,
  pixels: Mask,
  cels: ReadonlySet<string>,
  mirror: Symmetry,
): Selection {
  const mask = { ...pixels, pixels: pixels.pixels.map(() => 1) };
  const pieces = new Map(
    [...cels].map((id) => [id, { floating: pixels, under: sprite.cels[id]! }]),
  );
  return { mask, pieces, symmetry: axesBeside(mask, mirror) };
}

export const moved = (selection: Selection, dx: number, dy: number): Selection => ({
  ...selection,
  mask: { ...selection.mask, x: selection.mask.x + dx, y: selection.mask.y + dy },
});

/** Flips or turns floating pixels about their centre. */
export function reshaped(selection: Selection, change: (grid: Grid) => Grid): Selection {
  const { mask, pieces = new Map<string, Piece>() } = selection;
  const shape = change(mask);
  const x = mask.x + Math.trunc((mask.width - shape.width) / 2);
  const y = mask.y + Math.trunc((mask.height - shape.height) / 2);
  const changed = [...pieces].map(
    ([id, piece]) => [id, { ...piece, floating: change(piece.floating) }] as const,
  );
  return { ...selection, mask: { ...shape, x, y }, pieces: new Map(changed) };
}

/** The sprite without a floating selection's pixels. */
export const without = (sprite: Sprite, { pieces }: Selection): Sprite =>
  mapCels(sprite, ({ pixels }, id) => pieces?.get(id)?.under ?? pixels);
