import type { Span } from '../origin.ts';
import {
  fromPrimitive,
  type Item,
  keyOf,
  type List,
  NOTHING,
  numberOf,
  type Table,
  truthOf,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { LONGEST_LIST } from './budget.ts';
import { computedList, type Context, draws, named } from './context.ts';
import { readMember, writeMember } from './members.ts';
import { areEqual, concatenate } from './operators.ts';

/** The result of an array method, or undefined for one that is not followed. */
export function callListMethod(
  list: List,
  method: string,
  args: readonly Item[],
  span: Span,
  context: Context,
): Value | undefined {
  const { items } = list;
  const { budget } = context.script;
  if (method === 'push') return splice(list, items.length, 0, args, context);
  if (!budget.afford(items.length)) return UNKNOWN;
  const values = args.map(({ value }) => value);
  const [first, second] = values.map(numberOf);
  const isKnown = values.every(({ kind }) => kind !== 'unknown');
  const made = (result: Item[]) => computedList(result, span, context);
  const flattened = (nested: readonly Item[]) => {
    const parts = nested.map((item) => (item.value.kind === 'list' ? item.value.items : [item]));
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    return length <= LONGEST_LIST && budget.afford(length) ? made(parts.flat()) : UNKNOWN;
  };

  switch (method) {
    case 'concat':
      return flattened([{ value: list }, ...args]);
    case 'flat':
      return flattened(items);
    case 'slice':
      return isKnown ? made(items.slice(first, second)) : UNKNOWN;
    case 'at':
      return first === undefined ? UNKNOWN : (items.at(first)?.value ?? NOTHING);
    // Even `reverse` makes a copy, so that a literal is always seen as it is written.
    case 'reverse':
    case 'toReversed':
      return made(items.toReversed());
    case 'fill':
      return args.length === 1 ? made(items.map(() => args[0]!)) : UNKNOWN;
    case 'with':
      return first !== undefined && items.at(first) && args[1]
        ? made(items.with(first, args[1]))
        : UNKNOWN;
    case 'unshift':
      return splice(list, 0, 0, args, context);
    case 'splice':
      return first === undefined
        ? UNKNOWN
        : splice(list, first, second ?? Infinity, args.slice(2), context);
    case 'includes':
      return isKnown && values[0]
        ? fromPrimitive(items.some(({ value }) => areEqual(value, values[0]!)))
        : UNKNOWN;
    case 'join':
      return join(list, values[0] ?? fromPrimitive(','), context);
    case 'forEach':
    case 'map':
      return mapItems(list, values[0], span, context);
    case 'flatMap': {
      const mapped = mapItems(list, values[0], span, context);
      return mapped.kind === 'list' ? flattened(mapped.items) : UNKNOWN;
    }
    case 'filter': {
      // An unknown test is nearly always `Boolean`.
      const tests =
        values[0]?.kind === 'function' ? mapItems(list, values[0], span, context) : list;
      const kept =
        tests.kind === 'list' ? tests.items.map(({ value }) => truthOf(value)) : [undefined];
      return kept.includes(undefined) ? UNKNOWN : made(items.filter((_, at) => kept[at]));
    }
    default:
      return undefined;
  }
}

function splice(
  list: List,
  start: number,
  count: number,
  added: readonly Item[],
  context: Context,
): Value {
  if (list.items.length + added.length > LONGEST_LIST || added.length > 4096) return UNKNOWN;
  if (!context.unsure) list.items.splice(start, count, ...added);
  else if (list.items.length === 0) list.items.push({ value: UNKNOWN });
  return UNKNOWN;
}

function join({ items }: List, separator: Value, context: Context): Value {
  const values = items.map(({ value }) => value);
  const parts =
    keyOf(separator) === '' ? values : values.flatMap((value) => [separator, value]).slice(1);
  const joined = concatenate(parts, context.script.budget);
  const areCells = values.every((value) => (keyOf(value)?.length ?? 0) < 2);
  if (joined.kind !== 'text' || (joined.literal && !areCells)) return joined;
  // Characters that are put back in their order are their row again, as in a mirror helper.
  const [lead] = joined.pieces;
  if (!lead || lead.at > 0 || lead.length < 2) return { ...joined, literal: undefined };
  const { code } = context.script.sightings;
  const isWholeLiteral = code[lead.from - 1] === lead.quote && code[lead.to] === lead.quote;
  const literal = { file: lead.file, from: lead.from - 1, to: lead.to + 1 };
  return { ...joined, literal: isWholeLiteral ? literal : undefined };
}

export function mapItems(
  list: List,
  callback: Value | undefined,
  span: Span,
  context: Context,
): Value {
  const holdsRows = list.items[0]?.value.kind === 'text';
  if (callback?.kind !== 'function' || (holdsRows && draws(callback.body))) return UNKNOWN;
  const whole = { value: list };
  const items = list.items.slice().map((item, at) => {
    const site = item.value.kind === 'text' ? context : named(context, at);
    const value = callback.invoke([item, { value: fromPrimitive(at) }, whole], site);
    return { value, span: item.span, holder: item.holder };
  });
  return computedList(items, span, context);
}

/** A `Map` is held as a table. */
export function callMapMethod(
  table: Table,
  method: string,
  args: readonly Item[],
  context: Context,
): Value | undefined {
  const key = args[0] && keyOf(args[0].value);
  if (method === 'get') return readMember(table, key);
  if (method === 'entries') return table;
  if (method !== 'set' || !args[1]) return undefined;
  writeMember(table, key, args[1], context);
  return table;
}
