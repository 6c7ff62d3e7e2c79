import { slotName } from '../encodings/slots/fields.ts';
import { framesRunningOn } from '../encodings/slots/run-on.ts';
import type { PixelSlot } from '../origin.ts';
import type { Drawing, Layout } from '../trace/drawing.ts';

// Cells that were not drawn, or too sparsely to show a shape, take the layout of a frame that was.

const MOST_FRAMES = 1024;
/** A guessed layout may have dropped fewer pixels than one cell holds. */
const MOST_FIELDS = 8;

/** The same layout, so many cells further on in some list of cells. Undefined if they run out. */
function moved(
  layout: Layout,
  from: readonly PixelSlot[],
  to: readonly PixelSlot[],
  shift: number,
): Layout | undefined {
  const places = new Map(from.map((cell, at) => [cell.from, at]));
  const slots = layout.slots.map((slot) => {
    const cell =
      slot &&
      slot.to === from[places.get(slot.from) ?? -1]?.to &&
      to[places.get(slot.from)! + shift];
    return cell && { ...slot, ...cell };
  });
  return slots.length > 0 && slots.every(Boolean)
    ? { ...layout, slots: slots as PixelSlot[] }
    : undefined;
}

/** The frames that some cells make if they are laid out as those of a drawn frame are, and all used. */
export function alike(
  layout: Layout,
  own: readonly PixelSlot[],
  cells: readonly PixelSlot[],
): Layout[] {
  const runOn = framesRunningOn(layout.slots, own, cells);
  if (runOn) return runOn.length > MOST_FRAMES ? [] : runOn.map((slots) => ({ ...layout, slots }));
  const count = new Set(layout.slots.map((slot) => slot?.from)).size;
  const first = own.findIndex(({ from }) => layout.slots.some((slot) => slot?.from === from));
  const start = first % count;
  const frames = (cells.length - start) / count;
  if (
    first < 0 ||
    !Number.isInteger(frames) ||
    frames > MOST_FRAMES ||
    (own.length - start) % count !== 0
  )
    return [];
  return Array.from({ length: frames }, (_, frame) =>
    moved(layout, own, cells, start + frame * count - first),
  ).filter((each) => each !== undefined);
}

/** Too few pixels to show a width have that of a fuller frame which the same code paints from as many cells. */
export function likeNeighbour(
  { slots }: Layout,
  drawing: Drawing,
  drawings: readonly Drawing[],
  cellsAround: (drawing: Drawing) => readonly PixelSlot[],
): Layout | undefined {
  const sure = drawings.filter(
    ({ layout, site: { file, from } }) =>
      !layout!.isUnsure &&
      !layout!.isTurned &&
      file === drawing.site.file &&
      from === drawing.site.from,
  );
  const names = slots.flatMap((slot) => (slot ? slotName(slot) : []));
  const near = slots[0]?.modulus
    ? sure.find(({ layout }) => Math.abs(layout!.slots.length - names.length) < MOST_FIELDS)
    : undefined;
  const runOn =
    near && framesRunningOn(near.layout!.slots, cellsAround(near), cellsAround(drawing));
  if (runOn) {
    const frame = runOn.find(
      (some) => new Set([...some.map(slotName), ...names]).size === some.length,
    );
    return frame && { ...near.layout!, slots: frame };
  }
  const cellCount = (some: Layout['slots']) =>
    new Set(some.flatMap((slot) => slot?.from ?? [])).size;
  const count = cellCount(slots);
  const [model, ...others] = sure.flatMap(({ layout }) =>
    cellCount(layout!.slots) === count ? [layout!] : [],
  );
  if (!model || others.some(({ width }) => width !== model.width)) return undefined;
  const [theirs, own] = [model.slots, slots].map((some) =>
    Array.from(new Map(some.flatMap((slot) => (slot ? [[slot.from, slot] as const] : []))).values())
      .sort((a, b) => a.from - b.from)
      .map(({ file, from, to, quote, value }) => ({ file, from, to, quote, value })),
  );
  return moved(model, theirs!, own!, 0);
}
