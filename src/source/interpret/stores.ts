import { numberOf, primitiveOf, settled } from './conversions.ts';
import type { Machine } from './machine.ts';
import { inexact } from './marks.ts';
import { asIndex, index, isIndex, keysOf } from './members.ts';
import { textIn } from './texts.ts';
import {
  Accessor,
  Callable,
  type Changeable,
  guessOf,
  isNullish,
  List,
  Marked,
  marked,
  markOf,
  type Slot,
  Thing,
  Unknown,
  type Value,
  withMark,
} from './values.ts';

/** No sprite has more rows, so later items need not remember where they are written. */
const MOST_PLACED = 1024;

/** A value that is stored because of a cell belongs to that cell, as in a frame buffer. */
export function attributed(m: Machine, value: Value): Value {
  const { tested } = m;
  if (!tested || value instanceof Thing) return value;
  const own = markOf(value);
  if (
    own &&
    (own.via ||
      own.row ||
      own.field ||
      own.cell === tested.mark.cell ||
      own.cell.quote !== undefined)
  )
    return value;
  return withMark(value, inexact(tested.mark));
}

/** Call it before a list's items are overwritten or moved. */
export function disturb(m: Machine, list: List): void {
  m.change(list, undefined);
  if (list.isLiteral && !list.original && list.items.length > 0) {
    m.allocate(list.items.length);
    list.original = { items: list.items.slice(), places: list.places };
  }
}

/** What a list makes of a value that is stored in it. */
export const coerced = (m: Machine, { coerce }: List, value: Value): Value =>
  coerce ? marked(coerce(numberOf(m, value)), markOf(value), guessOf(value)) : value;

export function storeItem(m: Machine, list: List, at: number, given: Value, passed?: Slot): void {
  // A row that is copied over is still written in its own list.
  const row = given instanceof Marked ? given.row : undefined;
  const slot = row?.grid.places?.[row.y] ?? passed;
  const { length } = list.items;
  if (at > length) m.allocate(at - length);
  if (list.coerce && at >= length) return;
  if (at < length) disturb(m, list);
  else m.change(list, undefined);
  const value = coerced(m, list, attributed(m, given));
  const old = list.places?.[at];
  if (old?.holder && !(list.items[at] instanceof Thing) && !textIn(value)?.literal)
    m.observer?.probed(old.holder);
  const isRow = value instanceof Thing || textIn(value)?.literal !== undefined;
  if (old || (slot && isRow && at < MOST_PLACED)) {
    m.spend((list.places?.length ?? 0) >> 4);
    const places = list.places?.slice() ?? [];
    places[at] = isRow ? slot : undefined;
    list.places = places;
  }
  while (list.items.length < at) list.items.push(undefined);
  list.items[at] = value;
  if (markOf(value)) m.observer?.stored(list, at, value);
}

/** Gives a thing a property of its own, whatever its prototypes say. */
export function define(m: Machine, owner: Thing, name: string, value: Value, slot?: Slot): void {
  m.change(owner, name);
  (owner.entries ??= new Map()).set(name, value);
  if (value instanceof Callable) value.home ??= owner;
  const isWorthPlacing = typeof value === 'object' || owner.slots?.has(name);
  if (!isWorthPlacing || (!slot && !owner.slots?.has(name)) || owner.slots?.get(name) === slot)
    return;
  if (!owner.ownsSlots) owner.slots = new Map(owner.slots);
  owner.ownsSlots = true;
  const slots = owner.slots as Map<string, Slot>;
  if (slot) slots.set(name, slot);
  else slots.delete(name);
}

/** Whether this run is giving older state an object where it had none, as a game does when it starts. */
export function fillsGap(
  m: Machine,
  owner: Changeable,
  key: unknown,
  old: Value,
  value: Value,
): value is Thing {
  const isGap =
    isNullish(old) || (old instanceof Thing && old.size === 0 && !(old instanceof Callable));
  return value instanceof Thing && !(value instanceof Unknown) && isGap && m.isOld(owner, key);
}

export function setMember(m: Machine, owner: Value, name: string, value: Value, slot?: Slot): void {
  if (!(owner instanceof Thing)) return;
  for (let thing: Thing | undefined = owner; thing; thing = thing.proto) {
    const old = thing.entries?.get(name);
    if (old instanceof Accessor) return void old.setter?.run(owner, [value]);
  }
  if (owner instanceof List && name === 'length') {
    const length = numberOf(m, value);
    m.allocate(length);
    disturb(m, owner);
    owner.items = Array.from({ length }, (_, at) => owner.items[at]);
    return;
  }
  if (fillsGap(m, owner, name, owner.entries?.get(name), value))
    m.arrivals.push({ thing: value, again: () => define(m, owner, name, value, slot) });
  define(m, owner, name, value, slot);
  if (!(owner instanceof Unknown)) return;
  if (value instanceof Callable && name.startsWith('on')) m.callbacks.push(value);
  m.observer?.assigned(owner, name, value);
}

export function setIndex(m: Machine, owner: Value, key: Value, value: Value, slot?: Slot): void {
  const bare = primitiveOf(m, settled(m, key), 'toString');
  const at = asIndex(bare);
  if (owner instanceof List && isIndex(at)) storeItem(m, owner, at, value, slot);
  else if (owner instanceof Unknown && isIndex(at))
    setMember(m, owner, String(at), attributed(m, value));
  else setMember(m, owner, String(bare), value, slot);
}

export function removeMember(m: Machine, owner: Value, key: Value): void {
  const bare = primitiveOf(m, key, 'toString');
  if (owner instanceof List && isIndex(bare) && bare < owner.size)
    storeItem(m, owner, bare, undefined);
  if (!(owner instanceof Thing) || !owner.entries?.has(String(bare))) return;
  m.change(owner, String(bare));
  owner.entries.delete(String(bare));
}

/** Copies own properties, with where they are written, as a spread does. */
export function spreadInto(m: Machine, target: Thing, source: Value): void {
  if (source instanceof Thing && !(source instanceof Unknown) && target.size === 0)
    target.base = source;
  if (source instanceof Unknown) target.proto ??= source;
  for (const name of keysOf(m, source)) {
    const own = source instanceof Thing ? source.entries?.get(name) : undefined;
    const value =
      own === undefined || own instanceof Accessor ? index(m, source, name, m.site) : own;
    define(m, target, name, value, source instanceof Thing ? source.slots?.get(name) : undefined);
  }
}
