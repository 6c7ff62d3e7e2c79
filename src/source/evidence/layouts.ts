import type { Depth } from '../../engine/packed.ts';
import { rawBackslashes } from '../encodings/packed/characters.ts';
import { slotName, tokenIn } from '../encodings/slots/fields.ts';
import { gridOfTokens } from '../encodings/rows/tokens.ts';
import { type Grid, measure } from '../find/grids.ts';
import { decode } from '../encodings/packed/unpacking.ts';
import { isVerbatim, type PixelSlot, type Span, spanOf } from '../origin.ts';
import { alike, likeNeighbour } from './borrowed-layouts.ts';
import { statedWidths } from './stated-layouts.ts';
import { tally } from '../tally.ts';
import type { Drawing, Layout, Trace } from '../trace/drawing.ts';
import {
  type Item,
  type List,
  NOTHING,
  type Place,
  type Sightings,
  type Text,
  type Value,
} from '../values/value.ts';

/** A string or list that holds pixels without rows, and where it stands. */
interface Holder {
  readonly value: Text | List;
  readonly span: Span;
  readonly siblings: readonly Item[];
}

/** A frame of flat or packed data. */
export interface FlatFrame {
  readonly grid: Grid;
  /** The value that it is all or part of. */
  readonly value?: Value;
  readonly drawings: readonly Drawing[];
  /** Nothing draws it, and it is laid out like a frame that is drawn. */
  readonly model?: Grid;
}

/** Between one constant's value and the next one's, there is only a name and perhaps a call. */
const LONGEST_GAP = 120;

const spansOf = (value: Text | List): readonly Span[] =>
  value.kind === 'text' ? value.pieces : [value.span];

/** The strings and lists of a file by the offsets of their literals. Of those that start alike, the longest counts. */
function holdersIn({ values, calls, path }: Sightings): Map<number, Holder> {
  const holders = new Map<number, Holder>();
  const add = ({ value, span }: Item, siblings: readonly Item[]) => {
    if (value.kind !== 'text' && (value.kind !== 'list' || value.form !== 'literal')) return;
    const literal = value.kind === 'text' ? value.literal : value.span;
    const known = holders.get(literal?.from ?? -1);
    const isLonger =
      value.kind === 'text' &&
      known?.value.kind === 'text' &&
      value.value.length > known.value.value.length &&
      value.place !== undefined;
    if (
      literal?.file !== path ||
      (known && !isLonger && (known.siblings.length > 0 || known.value !== value))
    )
      return;
    const whole =
      value.kind === 'text' && value.pieces.length > 1
        ? { ...literal, to: Math.max(literal.to, value.pieces.at(-1)!.to + 1) }
        : literal;
    holders.set(literal.from, {
      value,
      span: span && span.from === whole.from ? span : whole,
      siblings,
    });
  };
  for (const value of values) {
    const members =
      value.kind === 'list'
        ? value.items
        : value.kind === 'table'
          ? [...value.entries.values()]
          : [];
    if (value.kind !== 'table') add({ value }, []);
    for (const member of members) add(member, members);
  }
  for (const { args } of calls) for (const argument of args) add(argument, []);
  return holders;
}

/** Every cell of a value that could hold a pixel, in order. */
function cellsOf(value: Text | List): PixelSlot[] {
  if (value.kind === 'list')
    return value.items.flatMap(({ value: item, span }) =>
      span ? [{ ...spanOf(span), value: 'value' in item ? item.value : undefined }] : [],
    );
  return value.pieces.flatMap((piece) => {
    const { file, from, at, length, quote } = piece;
    if (!isVerbatim(piece))
      return [{ ...spanOf(piece), quote, value: value.value.slice(at, at + length) }];
    return Array.from({ length }, (_, each) => ({
      file,
      from: from + each,
      to: from + each + 1,
      quote,
      value: value.value[at + each]!,
    }));
  });
}

/** Its depth, if it is the whole of a string that is packed as xem's are, and 0 is transparent. */
function xemDepth({ slots }: Layout, text: Text, drawing: Drawing): Depth | undefined {
  const bits = Math.log2(slots[0]?.modulus ?? 0);
  const cells = cellsOf(text);
  const isInPlace = (slot: PixelSlot | undefined, at: number) =>
    !slot ||
    (slot.coding === 'code' &&
      (slot.bias ?? 0) % 64 === 0 &&
      slot.from === cells[Math.floor((at * bits) / 6)]?.from &&
      slot.divisor === 2 ** ((at * bits) % 6));
  const isXem =
    [1, 2, 3].includes(bits) &&
    cells.length - Math.ceil((slots.length * bits) / 6) <= 0 &&
    /^[@-\x7f]*$/.test(text.value.replace(/[!-?]/g, (code, at) => (at % 8 ? '' : code)));
  return isXem && !drawing.inks.get('0')?.colour && slots.every(isInPlace)
    ? (bits as Depth)
    : undefined;
}

function gridOfSlots(
  { width, height, slots, tokens }: Layout,
  holder: Pick<Grid, 'span' | 'place'>,
  items: ReadonlyMap<number, Item>,
  read: (span: Span) => string,
): Grid {
  const inRows = <Cell>(cells: readonly Cell[]) =>
    Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  const cells = { kind: 'slots', slots } as const;
  const { span, place } = holder;
  if (slots[0] && !slots[0].modulus && items.size > 0) {
    const listOf = (some: Item[]): List => ({ kind: 'list', items: some, span, form: 'literal' });
    const rows = inRows(slots.map((slot) => items.get(slot?.from ?? -1) ?? { value: NOTHING })).map(
      (row) => ({ value: listOf(row) }),
    );
    const grid = gridOfTokens(listOf(rows), read, true);
    if (grid) return { ...grid, span, place, cells, isReflected: false, mirror: undefined };
  }
  const size = measure(inRows(tokens ?? slots.map((slot) => (slot ? tokenIn(slot) : ''))));
  return { ...size, form: 'tokens', span, place, cells };
}

/** A string that is joined from even rows shows its own shape, against a layout of another width or of a mere strip. */
function isBelied({ width, height, slots }: Layout, value: Value | undefined): boolean {
  const lengths = value?.kind === 'text' ? value.pieces.map(({ length }) => length) : [];
  const [own = 0] = lengths;
  if (slots[0]?.modulus || lengths.length < 3 || lengths.some((length) => length !== own))
    return false;
  return own === width ? height < 3 : own % width !== 0;
}

/** The item that more than half of some items are. */
function prevailing<Item>(items: readonly Item[]): Item | undefined {
  return [...tally(items)].find(([, count]) => count * 2 > items.length)?.[0];
}

/** Whether most of a frame's pixels hold one token, which a drawing leaves transparent. */
function isErased({ slots }: Layout, { inks }: Drawing): boolean {
  const token = prevailing(slots.map((slot) => tokenIn(slot!)));
  return token !== undefined && !inks.get(token)?.colour;
}

const isOfRows = (grid: Value) =>
  grid.kind === 'list' &&
  grid.items.length > 1 &&
  grid.items.every(({ value }) => value.kind === 'text' && value.value.length <= 8);

const startOf = ({ slots }: Layout, { first }: Pick<Drawing, 'first'>) => {
  const offsets = slots.flatMap((slot) => slot?.from ?? []);
  return offsets.length > 0 ? offsets.reduce((a, b) => Math.min(a, b)) : first.from;
};

/** The frames of flat data that nothing was seen to draw, where the code says how wide they are. */
export function statedFramesOf(
  sightings: Sightings,
  isTaken: (value: Value) => boolean,
  read: (span: Span) => string,
): FlatFrame[] {
  return [...statedWidths(sightings, read)].flatMap(([value, width]) => {
    const slots = cellsOf(value);
    if (isTaken(value)) return [];
    const items = new Map(
      value.kind === 'list' ? value.items.map((item) => [item.span?.from ?? -1, item]) : [],
    );
    const holder = {
      span: spanOf(value.kind === 'list' ? value.span : value.literal!),
      place: value.place,
    };
    const count = value.kind === 'list' ? value.items.length : value.value.length;
    return slots.length === count
      ? [
          {
            grid: gridOfSlots({ width, height: count / width, slots }, holder, items, read),
            value,
            drawings: [],
          },
        ]
      : [];
  });
}

/** Frames that are cut from one value are placed in it as in a list. */
function numbered(frames: readonly FlatFrame[]): FlatFrame[] {
  const [counts, met] = [tally(frames.map(({ value }) => value)), new Map<Value, number>()];
  for (const { value, grid } of frames) {
    if (!value || counts.get(value) === 1) continue;
    const name = met.get(value) ?? 0;
    met.set(value, name + 1);
    Object.assign(grid, { place: { name, parent: grid.place } });
  }
  return [...frames];
}

/** The frames that drawings with a layout show, and those beside them that nothing draws. */
export function flatFramesOf(
  { drawings, uses }: Trace,
  sightings: Sightings,
  guessed: ReadonlyMap<Value, Grid>,
  read: (span: Span) => string,
): FlatFrame[] {
  const starts = new Set(
    uses.flatMap(([{ file, from }, use]) =>
      use === 'read' && file === sightings.path ? from : [],
    ),
  );
  const isRead = ({ from }: Span) => starts.has(from);
  // Where one drawing shows a cell for each pixel, another that could not tell is no picture of its own.
  const withSlots = new Set(
    drawings.flatMap(({ layout, holder }) => (layout && !layout.tokens ? holder.from : [])),
  );
  const flat = drawings.filter(
    ({ layout, holder, grid }) =>
      layout &&
      !(layout.tokens && withSlots.has(holder.from)) &&
      holder.file === sightings.path &&
      !(layout.isUnsure && grid && !layout.slots[0]?.modulus && isOfRows(grid)),
  );
  if (flat.length === 0) return [];
  const holders = holdersIn(sightings);
  const holderAt = (span: Span) =>
    holders.get(span.from) ??
    [...holders.values()].findLast(({ value }) =>
      spansOf(value).some(({ from, to }) => from <= span.from + 1 && span.to - 1 <= to),
    );
  const cellsAround = ({ holder }: Drawing) => {
    const { value } = holderAt(holder) ?? {};
    return value ? cellsOf(value) : [];
  };
  const frames = new Map<
    number,
    FlatFrame & { drawings: Drawing[]; layout: Layout; holder?: Holder }
  >();
  const taken = new Set<string>();
  const widths = flat.some(({ layout }) => layout!.isUnsure)
    ? statedWidths(sightings, read)
    : undefined;
  const add = (given: Layout, holder: Holder | undefined, drawing: Drawing, model?: Grid) => {
    const seen = (given.isUnsure && likeNeighbour(given, drawing, flat, cellsAround)) || given;
    const width = (seen.isUnsure && holder && widths?.get(holder.value)) || seen.width;
    const layout =
      seen.slots.length % width === 0 && width !== seen.width
        ? { ...seen, width, height: seen.slots.length / width }
        : seen;
    const offsets = layout.slots.flatMap((slot) => slot?.from ?? []);
    const sized = holder && guessed.get(holder.value)?.isSized ? holder.span.from : undefined;
    const start = sized ?? startOf(layout, drawing);
    const known = frames.get(start);
    if (known && !model && known.layout.slots.length === layout.slots.length)
      known.drawings.push(drawing);
    // Packed frames may share the character in which one ends and the next begins.
    const names = layout.slots.flatMap((slot) => (slot ? slotName(slot) : []));
    if (known || names.some((name) => taken.has(name))) return;
    for (const name of names) taken.add(name);
    const { value } = holder ?? {};
    const rows =
      drawing.grid?.kind === 'list' &&
      offsets.some(
        (offset) => offset < drawing.holder.from || offset > (holder?.span ?? drawing.holder).to,
      ) &&
      !model
        ? drawing.grid
        : undefined;
    const place: Place | undefined = (rows ?? value)?.place ?? drawing.place;
    const span = spanOf(rows?.span ?? holder?.span ?? drawing.holder);
    const lists = rows ? rows.items.map((row) => row.value) : [value];
    const items = new Map(
      lists.flatMap((list) =>
        list?.kind === 'list'
          ? list.items.map((item) => [item.span?.from ?? -1, item] as const)
          : [],
      ),
    );
    const bits = value?.kind === 'text' && !rows ? xemDepth(layout, value, drawing) : undefined;
    const old = value && guessed.get(value);
    // A string that has lost characters is still as large as its code says.
    const isKept =
      old?.cells.kind === 'packed' &&
      ((layout.isUnsure && old.cells.bits === bits) ||
        old.isSized ||
        (old.cells.bits === bits &&
          old.width === layout.width &&
          old.rows.length >= layout.height) ||
        rawBackslashes(old.cells).length > 0);
    const grid = isKept
      ? old
      : bits && value?.kind === 'text'
        ? { ...decode(value, layout, bits), span, place }
        : gridOfSlots(layout, { span, place }, items, read);
    frames.set(start, {
      grid,
      value: rows ?? value,
      drawings: model ? [] : [drawing],
      model,
      layout,
      holder: rows ? undefined : holder,
    });
  };
  const rank = ({ layout, isWeak, detours }: Drawing) =>
    (layout!.tokens ? 8 : 0) +
    (isWeak ? 4 : 0) +
    (layout!.isTurned ? 2 : 0) +
    (layout!.isUnsure || layout!.isOneLine ? 1 : 0) +
    Math.min(1, detours / 100);
  const sizeOf = ({ layout }: Drawing) => layout!.slots.length;
  // A loop over frames looks like one over rows, where another drawing shows what a frame is.
  const spansFrames = ({ layout, site }: Drawing) =>
    layout!.isOneLine &&
    flat.some(
      ({ layout: other, site: { from } }) =>
        from === site.from && !other!.isOneLine && other!.width * other!.height <= layout!.width,
    );
  for (const drawing of flat
    .filter(
      (each) =>
        !spansFrames(each) &&
        !(each.layout!.height < 3 && isBelied(each.layout!, holderAt(each.holder)?.value)),
    )
    .sort((a, b) => Math.floor(rank(a)) - Math.floor(rank(b)) || sizeOf(b) - sizeOf(a)))
    add(drawing.layout!, holderAt(drawing.holder), drawing);

  const done = new Set<Value>();
  const inOrder = [...holders.values()].sort((a, b) => a.span.from - b.span.from);
  const isUnused = (name: string) =>
    sightings.code.match(new RegExp(`\\b${name}\\b`, 'g'))!.length === 1;
  /** The constants with as many cells that are declared straight after one, and that nothing uses yet. */
  function* twinsAfter(holder: Holder, count: number) {
    for (let at = inOrder.indexOf(holder) + 1; at > 0 && at < inOrder.length; at++) {
      const [{ span: last }, next] = [inOrder[at - 1]!, inOrder[at]!];
      const gap =
        next.span.from - last.to < LONGEST_GAP
          ? read({ ...last, from: last.to, to: next.span.from })
          : '';
      const [, name] = /(\w+)\s*(?::[^=]*)?=/.exec(gap) ?? [];
      if (!name || cellsOf(next.value).length !== count || !isUnused(name)) return;
      yield next;
    }
  }
  for (const {
    layout,
    holder,
    grid,
    drawings: [drawing],
  } of Array.from(frames.values())) {
    if (!holder || done.has(holder.value) || layout.tokens) continue;
    const own = cellsOf(holder.value);
    for (const { value, span } of [holder, ...holder.siblings, ...twinsAfter(holder, own.length)]) {
      if (value.kind !== holder.value.kind || done.has(value)) continue;
      const cells = cellsOf(value as Text | List);
      const layouts = isBelied(layout, value) ? [] : alike(layout, own, cells);
      const isWords =
        value.kind === 'text' &&
        value !== holder.value &&
        /^#[\da-f]{3,8}$|[a-z] [a-z]/i.test(value.value);
      if (layouts.length > 0 || value === holder.value) done.add(value);
      const other =
        value === holder.value
          ? holder
          : (holders.get((value.kind === 'text' ? value.literal : span)?.from ?? -1) ?? undefined);
      for (const each of isWords || !other ? [] : layouts) add(each, other, drawing!, grid);
    }
  }
  // An erased frame paints little or nothing, but the code still goes through as many cells as for another.
  const unpainted = [...holders.values()].flatMap((holder) =>
    done.has(holder.value) || !isRead(holder.span)
      ? []
      : [{ holder, cells: cellsOf(holder.value) }],
  );
  const blanks = unpainted.filter(
    ({ cells }) => prevailing(cells.map(({ value }) => value)) !== undefined,
  );
  for (const { layout, holder, grid, drawings } of blanks.length > 0 ? [...frames.values()] : []) {
    if (!holder || !drawings[0] || layout.tokens) continue;
    for (const blank of blanks) {
      if (blank.holder.value.kind !== holder.value.kind || isBelied(layout, blank.holder.value))
        continue;
      const layouts = alike(layout, cellsOf(holder.value), blank.cells);
      if (layouts.every((each) => isErased(each, drawings[0]!)))
        for (const each of layouts) add(each, blank.holder, drawings[0], grid);
    }
  }
  return numbered([...frames].sort(([a], [b]) => a - b).map(([, frame]) => frame));
}
