import type { Grid, Point } from '../engine/grid.ts';
import { diffPixels } from '../model/patch.ts';
import { celGrid, mapCels } from '../model/sprite.ts';
import type { Sprite } from '../model/types.ts';
import { eachCell, type Mask, wholeMask } from './mask.ts';
import { contains, wrapped } from './rect.ts';
import type { ToolSettings } from './settings.ts';
import { mirrored, type Symmetry } from './symmetry.ts';

/** One cel's share of a floating selection. */
interface Piece {
  /** The selected pixels, then those that each mirror axis pairs with them, all facing the same way. */
  readonly floating: readonly Grid[];
  /** The cel without them. */
  readonly under: Uint8Array;
}

type Rules = Pick<ToolSettings, 'symmetry' | 'wraps'>;

/**
 * Floating pixels are written into the sprite after every move, so nothing waits to be dropped. The
 * selection remembers what they cover, which comes back when they move on.
 */
export interface Selection {
  readonly mask: Mask;
  /** It is a whole layer that was moved with nothing selected. It is not shown, and limits no tool. */
  readonly implicit?: boolean;
  /** By cel. */
  readonly pieces?: ReadonlyMap<string, Piece>;
  readonly rules?: Rules;
}

/** Visits each cell of a box that is in the sprite, and each of its reflections. */
function eachPlace(
  sprite: Sprite,
  box: Mask,
  rules: Rules,
  visit: (side: number, inBox: number, inCel: number) => void,
): void {
  let [side, inBox] = [0, 0];
  const reflect = mirrored((x, y) => {
    const cell: Point = rules.wraps ? wrapped(sprite, x, y) : { x, y };
    if (contains(sprite, cell.x, cell.y)) visit(side, inBox, cell.y * sprite.width + cell.x);
    side++;
  }, rules.symmetry);
  eachCell(box, (x, y) => {
    [side, inBox] = [0, (y - box.y) * box.width + x - box.x];
    reflect(x, y);
  });
}

function composed(
  sprite: Sprite,
  { mask, rules }: Selection,
  { floating, under }: Piece,
): Uint8Array {
  const pixels = under.slice();
  eachPlace(sprite, mask, rules!, (side, inBox, inCel) => {
    pixels[inCel] = (floating[side] ?? floating[0]!).pixels[inBox] || pixels[inCel]!;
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

/** Keeps the axes that have the whole mask on one side. A mask across an axis is already both sides. */
function rulesFor({ x, y, width, height }: Mask, { symmetry, wraps }: Rules): Rules {
  const beside = (start: number, length: number, sum?: number) =>
    sum !== undefined && (2 * (start + length - 1) < sum || 2 * start > sum) ? sum : undefined;
  const kept: Symmetry = { x: beside(x, width, symmetry.x), y: beside(y, height, symmetry.y) };
  return { symmetry: kept, wraps };
}

function isStillFloating(sprite: Sprite, selection: Selection, cels: ReadonlySet<string>): boolean {
  return [...cels].every((id) => {
    const [piece, cel] = [selection.pieces?.get(id), sprite.cels[id]!];
    return (
      piece?.under.length === cel.length && !diffPixels(composed(sprite, selection, piece), cel)
    );
  });
}

/** Makes the selected pixels of some cels float, or with no selection all of them, unless they still do. */
export function lift(
  sprite: Sprite,
  selection: Selection | undefined,
  cels: ReadonlySet<string>,
  wanted: Rules,
): Selection {
  if (selection && isStillFloating(sprite, selection, cels)) {
    return {
      ...selection,
      pieces: new Map([...cels].map((id) => [id, selection.pieces!.get(id)!])),
    };
  }
  const implicit = selection?.implicit ?? !selection;
  const mask = selection && !implicit ? selection.mask : wholeMask(sprite);
  const rules = rulesFor(mask, wanted);
  const sides = 2 ** Object.values(rules.symmetry).filter((axis) => axis !== undefined).length;
  const pieces = [...cels].map((id) => {
    const { pixels } = celGrid(sprite, id);
    const under = pixels.slice();
    const floating = Array.from({ length: sides }, () => ({
      ...mask,
      pixels: new Uint8Array(mask.pixels.length),
    }));
    eachPlace(sprite, mask, rules, (side, inBox, inCel) => {
      floating[side]!.pixels[inBox] = pixels[inCel]!;
      under[inCel] = 0;
    });
    return [id, { floating, under }] as const;
  });
  return { mask, implicit, rules, pieces: new Map(pieces) };
}

/** New pixels floating over some cels, as after a paste. */
export function float(
  sprite: Sprite,
  pixels: Mask,
  cels: ReadonlySet<string>,
  wanted: Rules,
): Selection {
  const mask = { ...wholeMask(pixels), x: pixels.x, y: pixels.y };
  const pieces = new Map(
    [...cels].map((id) => [id, { floating: [pixels], under: sprite.cels[id]! }]),
  );
  return { mask, pieces, rules: rulesFor(mask, wanted) };
}

export const moved = (selection: Selection, dx: number, dy: number): Selection => ({
  ...selection,
  mask: { ...selection.mask, x: selection.mask.x + dx, y: selection.mask.y + dy },
});

/** Flips, turns or shifts floating pixels about their centre. */
export function reshaped(selection: Selection, change: (grid: Grid) => Grid): Selection {
  const { mask, pieces = new Map<string, Piece>() } = selection;
  const shape = change(mask);
  const x = mask.x + Math.trunc((mask.width - shape.width) / 2);
  const y = mask.y + Math.trunc((mask.height - shape.height) / 2);
  const changed = [...pieces].map(
    ([id, piece]) => [id, { ...piece, floating: piece.floating.map(change) }] as const,
  );
  return { ...selection, mask: { ...shape, x, y }, pieces: new Map(changed) };
}

/** The sprite without a floating selection's pixels. */
export const without = (sprite: Sprite, { pieces }: Selection): Sprite =>
  mapCels(sprite, ({ pixels }, id) => pieces?.get(id)?.under ?? pixels);
