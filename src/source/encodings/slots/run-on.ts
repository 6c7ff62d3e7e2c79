import type { PixelSlot } from '../../origin.ts';
import { slotName } from './fields.ts';

type Slots = readonly (PixelSlot | undefined)[];

/** Every field of some cells, in order. `fields` has a slot for each field of one cell. */
const pixelsOf = (cells: readonly PixelSlot[], fields: readonly PixelSlot[]) =>
  cells.flatMap((cell) => fields.map((field) => ({ ...field, ...cell })));

/** How many frames of this many pixels the cells hold, if each starts straight after the last. */
function frameCount(cells: number, perCell: number, pixels: number): number {
  const frames = Math.floor((cells * perCell) / pixels);
  return Math.ceil((frames * pixels) / perCell) === cells ? frames : 0;
}

/**
 * Packed frames may run on, so that one ends and the next begins in the same cell. If `model`, which
 * lies in the cells `own`, is such a frame, gives the slots of each frame that `cells` hold in that way.
 */
export function framesRunningOn(
  model: Slots,
  own: readonly PixelSlot[],
  cells: readonly PixelSlot[],
): PixelSlot[][] | undefined {
  const slots = model.filter((slot) => slot !== undefined);
  const fields = [...new Map(slots.map((slot) => [slot.divisor ?? 1, slot]))]
    .sort(([a], [b]) => a - b)
    .map(([, slot]) => slot);
  const count = model.length;
  if (slots.length < count || count % fields.length === 0) return undefined;
  if (frameCount(own.length, fields.length, count) === 0) return undefined;
  const padded = Math.ceil(count / fields.length);
  for (const order of [fields, fields.toReversed()]) {
    const places = new Map(pixelsOf(own, order).map((pixel, at) => [slotName(pixel), at]));
    const offsets = slots.map((slot) => places.get(slotName(slot)) ?? NaN);
    const start = offsets.reduce((a, b) => Math.min(a, b));
    if (start % count !== 0 || offsets.some((at) => at >= start + count)) continue;
    // A first frame may as well be one of those that each start a new cell.
    if (start === 0 && own.length % padded === 0 && cells.length % padded === 0) return undefined;
    const pixels = pixelsOf(cells, order);
    return Array.from({ length: frameCount(cells.length, fields.length, count) }, (_, frame) =>
      offsets.map((at) => pixels[at - start + frame * count]!),
    );
  }
  return undefined;
}
