import type { Span } from '../origin.ts';
import type { Machine } from './machine.ts';
import {
  Callable,
  List,
  Marked,
  plain,
  type Primitive,
  Thing,
  Unknown,
  type Value,
} from './values.ts';

/** What an unknown counts as in a sum. As a place, a scale or a count, 1 keeps a picture whole. */
const STAND_IN = 1;

/** An unknown that this run has settled becomes what it is taken to be. */
export function settled(m: Machine, value: Value): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (!value.guess || !m.choices.isBound(value.guess)) return value;
  const bound = m.choices.valueOf(value.guess);
  return value.mark ? new Marked(bound, value.mark) : bound;
}

function methodOf(thing: Thing, name: string): Callable | undefined {
  for (let at: Thing | undefined = thing; at; at = at.proto) {
    const method = at.entries?.get(name);
    if (method instanceof Callable) return method;
  }
  return undefined;
}

export function primitiveOf(m: Machine, value: Value, hint = 'valueOf'): Primitive {
  const bare = plain(value);
  // Making a number or a key of a string, or comparing it, reads all of it.
  if (typeof bare === 'string') m.spend(bare.length >> 8);
  if (typeof bare !== 'object' || bare === null) return bare;
  if (bare instanceof Unknown) return STAND_IN;
  const method = methodOf(bare, hint) ?? methodOf(bare, 'toString');
  const result = method && plain(method.run(bare, []));
  if (method && !(result instanceof Thing)) return result;
  if (bare instanceof Callable) return 'function';
  if (!(bare instanceof List)) return '[object Object]';
  m.spend(bare.items.length + 50);
  const parts = bare.items.map((item) => (item === bare ? '' : (primitiveOf(m, item) ?? '')));
  m.allocate(parts.reduce<number>((sum, part) => sum + String(part).length, 0));
  return parts.join();
}

export const numberOf = (m: Machine, value: Value): number =>
  typeof value === 'number' ? value : Number(primitiveOf(m, settled(m, value)));

export const stringOf = (m: Machine, value: Value): string =>
  typeof value === 'string' && value.length < 256
    ? value
    : String(primitiveOf(m, settled(m, value), 'toString'));

/** An optional argument. */
export const numberOr = (m: Machine, value: Value, absent: number): number =>
  plain(value) === undefined ? absent : Math.trunc(numberOf(m, value)) || 0;

/** Whether a condition holds. With a `site`, an unknown one is a place where a run may fork. */
export function holds(m: Machine, value: Value, site?: Span): boolean {
  if (typeof value !== 'object' || value === null) return Boolean(value);
  if (value.mark) m.test(value.mark);
  if (!(value instanceof Marked || value instanceof Unknown)) return true;
  const likely = value instanceof Unknown || Boolean(value.value);
  if (!value.guess) return likely;
  if (m.choices.isBound(value.guess)) return Boolean(m.choices.valueOf(value.guess));
  return site ? m.choices.decide(value.guess, likely, site) : likely;
}

export function typeOf(value: Value): string {
  const bare = plain(value);
  return bare instanceof Callable ? 'function' : typeof bare;
}
