import { hashOf } from './hash.ts';
import type { Machine } from './machine.ts';
import { itemAt, member, prototypeOf, unknownMember } from './members.ts';
import { charactersOf, type Words } from './texts.ts';
import {
  Callable,
  Collection,
  isText,
  List,
  Marked,
  plain,
  Thing,
  Unknown,
  type Value,
} from './values.ts';

/** So many objects of one class are kept for its methods to be tried on. */
const MOST_INSTANCES = 200;

/** Functions that an unknown is handed are called later. */
function register(m: Machine, args: readonly Value[]): void {
  for (const value of args)
    if (typeof value === 'object' && value instanceof Callable && value.isWritten)
      m.callbacks.push(value);
}

function callUnknown(m: Machine, target: Value, self: Value, args: readonly Value[]): Value {
  const unknown = target instanceof Unknown ? target : undefined;
  const name = unknown?.member ?? unknown?.missing ?? '';
  const owner = self instanceof Unknown ? self : unknown?.owner;
  const standard = m.prototypes.get('unknown')!.entries!.get(name);
  const known = standard instanceof Callable ? standard.run(owner, args) : undefined;
  if (known !== undefined) return known;
  register(m, args);
  return m.observer?.called(name, owner, args) ?? m.newUnknown();
}

export function call(m: Machine, target: Value, self: Value, args: readonly Value[]): Value {
  m.spend(2);
  return target instanceof Callable ? target.run(self, args) : callUnknown(m, target, self, args);
}

/** A fresh object of a class. */
export function instantiate(m: Machine, maker: Callable): Thing {
  const self = m.newThing();
  self.proto = prototypeOf(m, maker);
  for (let proto: Thing | undefined = self.proto; proto; proto = proto.proto) {
    if (!m.instances.has(proto)) m.instances.set(proto, []);
    if (m.instances.get(proto)!.length < MOST_INSTANCES) m.instances.get(proto)!.push(self);
  }
  return self;
}

export function construct(m: Machine, target: Value, args: readonly Value[]): Value {
  if (!(target instanceof Callable)) return callUnknown(m, target, undefined, args);
  if (target.build) return target.build(args, target);
  if (!target.isWritten) return target.run(undefined, args);
  const self = instantiate(m, target);
  const result = target.run(self, args);
  return result instanceof Thing && !(result instanceof Unknown) ? result : self;
}

/** Stands for any one member of something unknown. */
export const anyItemOf = (m: Machine, owner: Unknown): Unknown => unknownMember(m, owner, '[]');

export const anyIndexOf = (owner: Unknown): Marked =>
  new Marked(0, undefined, hashOf(owner.guess, 1));

/** A list that was empty when the game started may have anything in it by now. */
export function inHindsight(m: Machine, list: List): List | Unknown {
  if (list.items.length > 0 || !m.isOld(list, undefined)) return list;
  return m.newUnknown(hashOf(list.span.from, 2));
}

/** What `for of` or a spread goes through. Of something unknown, that is one unknown. */
export function iterable(m: Machine, value: Value): List {
  if (value instanceof List) return value;
  if (value instanceof Unknown) return m.newList([anyItemOf(m, value)]);
  if (isText(value)) return m.newList(charactersOf(m, value as Words, true));
  if (value instanceof Collection) {
    const pairs = [...value.pairs.values()];
    m.spend(pairs.length * 2);
    return m.newList(pairs.map(([key, item]) => (value.isSet ? key : m.newList([key, item]))));
  }
  const iterate = value instanceof Thing ? member(m, value, '\0iterator') : undefined;
  const iterator = iterate instanceof Callable ? iterate.run(value, []) : undefined;
  if (!(iterator instanceof Thing) || iterator instanceof List)
    return iterator instanceof List ? iterator : m.newList([]);
  const items: Value[] = [];
  for (;;) {
    const step = call(m, member(m, iterator, 'next'), iterator, []);
    if (plain(member(m, step, 'done'))) return m.newList(items);
    items.push(member(m, step, 'value'));
  }
}

/**
 * Visits a list's items as one loop, until `visit` returns true. Returns the index at which it did.
 * With `isLive`, items that are added meanwhile are visited too.
 */
export function eachItem(
  m: Machine,
  list: List,
  visit: (item: Value, at: number) => unknown,
  isLive = false,
): number {
  const loop = m.enterLoop();
  const count = isLive ? Infinity : list.items.length;
  let found = -1;
  for (let at = 0; found < 0 && at < count && at < list.items.length; at++) {
    m.turn(loop);
    m.spend(3);
    if (visit(itemAt(m, list, at), at) === true) found = at;
  }
  m.leaveLoop(loop);
  return found;
}
