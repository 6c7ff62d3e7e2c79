import type { Span } from '../origin.ts';
import { primitiveOf, settled } from './conversions.ts';
import { hashOf, hashOfText } from './hash.ts';
import type { Machine } from './machine.ts';
import { lookedUp, markAt } from './marks.ts';
import { bareText, characterAt, textIn, type Words } from './texts.ts';
import {
  Accessor,
  Callable,
  Collection,
  guessOf,
  List,
  type Mark,
  Marked,
  markOf,
  Pattern,
  plain,
  type Primitive,
  type Slot,
  Thing,
  Unknown,
  type Value,
  withMark,
} from './values.ts';

/** A list of numbers longer than this is data that a cell points into, and no table of keys. */
const LONGEST_LEGEND = 64;
/** An unknown key is tried as each of so many. */
const MOST_PICKS = 256;
/** A list this short may be the channels of a colour. */
const MOST_CHANNELS = 4;

/** Starts the name of a private field or a symbol, which no key in the code can. */
export const PRIVATE = '\0';

export const looksLikeColour = (value: Value): boolean => {
  const bare = plain(value);
  if (typeof bare === 'string') return /^(#[\da-f]{3,8}$|rgb|hsl)/i.test(bare);
  return (
    typeof value === 'object' &&
    value instanceof Marked &&
    value.source?.kind === 'number' &&
    (value.source.hexDigits ?? 0) >= 6
  );
};

export const isIndex = (key: Primitive): key is number =>
  typeof key === 'number' && key >>> 0 === key;

export const asIndex = (key: Primitive) =>
  typeof key === 'string' && /^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : key;

export function unknownMember(m: Machine, owner: Unknown, name: string): Unknown {
  let member = (owner.read ??= new Map()).get(name);
  if (!member) {
    member = new Unknown(owner.born, m.site, hashOfText(name, owner.guess));
    member.owner = owner;
    member.member = name;
    member.missing = owner.missing;
    m.spend(4);
    if (owner.read.size < MOST_PICKS) owner.read.set(name, member);
  }
  return member;
}

const framed = new WeakMap<List, boolean>();

/** Whether lists three deep hold only small whole numbers: frames of short rows, and not rows of colours. */
function holdsFrames(m: Machine, outer: List): boolean {
  const isKey = (value: Value) => {
    const bare = plain(value) ?? 0;
    return isIndex(bare as Primitive) && (bare as number) < LONGEST_LEGEND;
  };
  const holdsKeys = (value: Value, depth: number): boolean => {
    m.spend(1);
    if (depth === 0) return isKey(value);
    return value instanceof List && value.items.every((item) => holdsKeys(item, depth - 1));
  };
  if (!framed.has(outer)) framed.set(outer, holdsKeys(outer, 3));
  return framed.get(outer)!;
}

/** An item, marked with the cell or the row that it is. */
export function itemAt(m: Machine, list: List, at: number): Value {
  const item = list.items[at];
  const slot = list.places?.[at];
  if (item instanceof Thing) {
    const isCell =
      slot?.holder &&
      list.row &&
      item.size <= MOST_CHANNELS &&
      list.items.length > 2 &&
      !holdsFrames(m, list.row.grid);
    item.mark = isCell ? markIn(m, list, slot, undefined) : undefined;
    if (item instanceof List) item.row = { grid: list, y: at };
    return item;
  }
  const bare = plain(item) as Primitive;
  const isRow = typeof bare === 'string' && bare.length > 1 && item instanceof Marked;
  const mark = markOf(item) ?? (slot?.holder && markIn(m, list, slot, bare));
  if (!isRow) return mark === markOf(item) ? item : withMark(item, mark);
  const row = withMark(item, mark);
  row.row = { grid: list, y: at };
  return row;
}

const cellFor = (m: Machine, { span }: Slot, value: Primitive) =>
  m.cellAt(span.file, span.from, span.to, undefined, value);

const markIn = (m: Machine, list: List, slot: Slot, value: Primitive): Mark =>
  markAt(cellFor(m, slot, value), slot.holder!, list.row);

export const itemsOf = (m: Machine, list: List): Value[] => {
  m.spend(list.items.length);
  return Array.from(list.items, (_, at) => itemAt(m, list, at));
};

/** What a cell has picked from a container belongs to that cell. */
export function pickedBy(
  mark: Mark,
  container: Thing,
  key: Primitive,
  value: Value,
  isFixed = false,
): Value {
  if (value instanceof Thing) {
    value.mark = lookedUp(mark, container, key, isFixed);
    return value;
  }
  const own =
    typeof plain(value) === 'number' && !looksLikeColour(value) ? markOf(value) : undefined;
  if (own && container.size > LONGEST_LEGEND) return value;
  return withMark(value, lookedUp(mark, container, key, isFixed, own));
}

function methodFor(m: Machine, kind: string, name: string): Value {
  return (
    m.prototypes.get(kind)!.entries!.get(name) ?? m.prototypes.get('object')!.entries!.get(name)
  );
}

function kindOf(thing: Thing): string {
  if (thing instanceof List) return 'list';
  if (thing instanceof Callable) return 'function';
  if (thing instanceof Collection) return 'collection';
  return thing instanceof Pattern ? 'pattern' : 'object';
}

export function prototypeOf(m: Machine, maker: Callable): Thing {
  const known = maker.entries?.get('prototype');
  if (known instanceof Thing) return known;
  const prototype = new Thing(maker.born, maker.span);
  prototype.entries = new Map([['constructor', maker]]);
  (maker.entries ??= new Map()).set('prototype', prototype);
  m.spend(8);
  return prototype;
}

function propertyOf(m: Machine, owner: Thing, name: string, self: Value): Value {
  for (let thing: Thing | undefined = owner; thing; thing = thing.proto) {
    const value = thing.entries?.get(name);
    if (typeof value === 'object' && value instanceof Accessor) return value.getter?.run(self, []);
    if (value !== undefined || thing.entries?.has(name)) return value;
    if (thing instanceof Unknown) return unknownMember(m, thing, name);
  }
  if (name === 'length' && owner instanceof List) return owner.items.length;
  if (name === 'size' && owner instanceof Collection) return owner.size;
  if (name === 'prototype' && owner instanceof Callable) return prototypeOf(m, owner);
  return methodFor(m, kindOf(owner), name);
}

/** The game may have changed its state by now, so what it holds is only a stand-in. */
export function asState(m: Machine, value: Value, guess: number): Value {
  if (value instanceof Thing || guessOf(value)) return value;
  if (value === undefined || value === null) return m.unknownFor(guess);
  const source = value instanceof Marked ? value.source : undefined;
  return new Marked(plain(value) as Primitive, markOf(value), guess, source);
}

/** `owner.name`. A member of null is unknown, so that one slip does not end the run. */
export function member(m: Machine, given: Value, name: string, self = given): Value {
  const owner = settled(m, given);
  if (owner instanceof Thing) {
    let value = propertyOf(m, owner, name, self);
    if (m.isOld(owner, name) && m.reassigned.has(name) && !(owner instanceof List) && !owner.mark)
      value = asState(m, value, hashOfText(name, owner.serial));
    if (
      owner.mark &&
      !(owner instanceof Unknown) &&
      name !== 'length' &&
      !(value instanceof Callable)
    )
      return pickedBy(owner.mark, owner, name, value, true);
    if (typeof value !== 'object' || !(value instanceof Thing)) return value;
    value.mark = undefined;
    if (value instanceof List) value.row = undefined;
    return value;
  }
  const bare = plain(owner);
  if (bare === undefined || bare === null)
    return m.unknownFor(hashOfText(name, guessOf(owner) || m.path));
  if (typeof bare !== 'string') {
    const method = methodFor(m, 'number', name);
    return method ?? (guessOf(owner) ? m.newUnknown(hashOfText(name, guessOf(owner))) : undefined);
  }
  return name === 'length' ? bare.length : methodFor(m, 'text', name);
}

/** Only a choice among sprites, colours or records is worth a run for each. */
function isWorthPicking(value: Value): boolean {
  return (
    (value instanceof Thing && !(value instanceof Unknown)) ||
    looksLikeColour(value) ||
    (textIn(value)?.value.length ?? 0) > 1
  );
}

/** The key that an unknown is taken to be in this run. */
export function pickKey(m: Machine, owner: Thing, key: Marked | Unknown, site: Span): Value {
  const likely = key instanceof Marked ? key.value : undefined;
  const pairs: Iterable<readonly [Primitive | Thing, Value]> =
    owner instanceof List
      ? owner.items.slice(0, MOST_PICKS).entries()
      : owner instanceof Collection
        ? Array.from(owner.pairs, ([bare, [, value]]) => [bare, value] as const)
        : (owner.entries ?? []);
  m.spend(Math.min(owner.size, MOST_PICKS));
  const keys: Primitive[] = [];
  for (const [bare, value] of pairs) {
    if (bare instanceof Thing || value === undefined || keys.length === MOST_PICKS) continue;
    if (isWorthPicking(value) || (!(owner instanceof List) && typeof plain(value) === 'number'))
      keys.push(owner instanceof Collection ? bare : asIndex(bare));
  }
  if (keys.length === 0) return key;
  const picked = m.choices.pick(key.guess, keys, likely, site);
  return key.mark ? new Marked(picked, key.mark) : picked;
}

function characterIn(m: Machine, words: Words, at: number, key: Value): Value {
  if (at >= bareText(words).length) return undefined;
  const character = characterAt(m, words, at);
  const literal = textIn(words)?.literal;
  if (!guessOf(key) || !literal) return character;
  m.observer?.probed(literal);
  return new Marked(bareText(character), undefined, hashOf(guessOf(key), literal.from));
}

/** `owner[key]`. */
export function index(m: Machine, given: Value, givenKey: Value, site: Span): Value {
  if (given instanceof List && isIndex(givenKey as Primitive) && !given.mark) {
    // `const [_, O, B] = [0, 1, 2]` names some constants, and goes through no cells.
    const item = given.items[givenKey as number];
    return typeof item === 'number' && !m.loop && m.depth === 0
      ? item
      : itemAt(m, given, givenKey as number);
  }
  const owner = settled(m, given);
  let key = settled(m, givenKey);
  if (owner instanceof Unknown && guessOf(key)) return unknownMember(m, owner, `[${guessOf(key)}]`);
  if (owner instanceof Thing && guessOf(key))
    key = pickKey(m, owner, key as Marked | Unknown, site);
  if (owner instanceof Thing) key = m.spares.keyFor(owner, key, site);
  const bare = primitiveOf(m, key, 'toString');
  const at = asIndex(typeof bare === 'bigint' ? Number(bare) : bare);
  if (!(owner instanceof Thing)) {
    if (typeof plain(owner) === 'string' && isIndex(at))
      return characterIn(m, owner as Words, at, key);
    return member(m, owner, String(bare));
  }

  if (m.watch && owner.entries?.has(m.watch.word)) m.watch.indexed(owner, site, key);
  const inherited = owner.size <= MOST_CHANNELS ? owner.mark : undefined;
  const isItem = owner instanceof List && isIndex(at);
  let value = isItem ? itemAt(m, owner, at) : member(m, owner, String(bare));
  // A large number in a table may be a whole glyph, as a member of a list may.
  const slot =
    typeof value === 'number' && value > 255 ? owner.slots?.get(String(bare)) : undefined;
  if (slot?.holder)
    value = new Marked(
      value as number,
      markAt(cellFor(m, slot, value as number), slot.holder, undefined),
    );
  const mark = markOf(key);
  if (guessOf(key)) {
    if (isItem) m.observer?.probed(owner.places?.[at]?.holder ?? owner.span);
    const guess = hashOf(guessOf(key), owner.span.from);
    if (value === undefined) return owner.size > 0 || isItem ? m.newUnknown(guess) : undefined;
    return value instanceof Thing ? value : new Marked(plain(value) as Primitive, undefined, guess);
  }
  if (!mark) return inherited && isItem ? pickedBy(inherited, owner, at, value, true) : value;
  m.observer?.used(mark, value === undefined);
  return pickedBy(mark, owner, bare, value);
}

/** Own names in the language's order: whole numbers first, ascending. */
export function keysOf(m: Machine, value: Value): string[] {
  const bare = plain(value);
  const count = typeof bare === 'string' ? bare.length : bare instanceof List ? bare.size : 0;
  m.allocate(count);
  const names = bare instanceof Thing ? [...(bare.entries?.keys() ?? [])] : [];
  m.spend(names.length + count);
  const isNumber = (name: string) => typeof asIndex(name) === 'number';
  return [
    ...Array.from({ length: count }, (_, at) => String(at)),
    ...names.filter(isNumber).sort((a, b) => Number(a) - Number(b)),
    ...names.filter((name) => !isNumber(name) && !name.startsWith(PRIVATE)),
  ];
}

export function hasKey(m: Machine, owner: Value, name: string, isOwn: boolean): boolean {
  const at = asIndex(name);
  if (owner instanceof List && (name === 'length' || (isIndex(at) && at < owner.size))) return true;
  for (let thing = owner instanceof Thing ? owner : undefined; thing; thing = thing.proto) {
    m.spend(1);
    if (thing.entries?.has(name)) return true;
    if (isOwn) break;
  }
  return false;
}
