import type { Span } from '../origin.ts';
import {
  fromPrimitive,
  type Item,
  NOTHING,
  numberOf,
  stringOf,
  type Table,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { LONGEST_LIST } from './budget.ts';
import { computedList, type Context, newTable } from './context.ts';
import { mapItems } from './list-methods.ts';
import { addPairs, itemsOf, keysOf, readMember } from './members.ts';
import { concatenate } from './operators.ts';

const MATHS = new Map<string, (numbers: number[]) => number>([
  ['Math.max', (numbers) => numbers.reduce((a, b) => Math.max(a, b), -Infinity)],
  ['Math.min', (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity)],
  ['Math.floor', ([number = NaN]) => Math.floor(number)],
  ['Math.ceil', ([number = NaN]) => Math.ceil(number)],
  ['Math.round', ([number = NaN]) => Math.round(number)],
  ['Math.abs', ([number = NaN]) => Math.abs(number)],
]);

/** The result of a standard function, or undefined for one that is not followed. */
export function callBuiltIn(
  name: string,
  args: readonly Item[],
  span: Span,
  context: Context,
): Value | undefined {
  const first = args[0]?.value ?? NOTHING;
  const listOf = (items?: readonly Item[]) =>
    items ? computedList([...items], span, context) : UNKNOWN;
  const calculate = MATHS.get(name);
  if (calculate) {
    const result = calculate(args.map(({ value }) => numberOf(value) ?? NaN));
    return Number.isNaN(result) ? UNKNOWN : fromPrimitive(result);
  }

  switch (name) {
    case 'Object.freeze':
    case 'Object.seal':
      return first;
    case 'Object.entries':
      return first.kind === 'table' ? listOf(itemsOf(first, context)) : UNKNOWN;
    case 'Object.keys':
      return listOf(keysOf(first, context));
    case 'Object.values':
      return first.kind === 'table' && context.script.budget.afford(first.entries.size)
        ? listOf([...first.entries.values()])
        : UNKNOWN;
    case 'Object.assign':
      if (first.kind === 'table')
        args.slice(1).forEach(({ value }) => spreadInto(first, value, context));
      return first;
    case 'Map':
    case 'Object.fromEntries': {
      const table = newTable(first.kind === 'list' ? first.span : span, context.place, 'pairs');
      const pairs = args.length === 0 ? [] : itemsOf(first, context);
      return pairs && addPairs(table.entries, pairs) ? table : UNKNOWN;
    }
    case 'Array':
      return args.length === 1 ? listOf(emptyItems(first, context)) : listOf(args);
    case 'Array.from': {
      const length = first.kind === 'table' && first.entries.has('length');
      const list = listOf(
        length ? emptyItems(readMember(first, 'length'), context) : itemsOf(first, context),
      );
      return args[1] && list.kind === 'list' ? mapItems(list, args[1].value, span, context) : list;
    }
    case 'Array.isArray':
      return first.kind === 'unknown' ? UNKNOWN : fromPrimitive(first.kind === 'list');
    case 'String':
      return concatenate([first], context.script.budget);
    case 'Number':
      return first.kind === 'text' ? fromPrimitive(Number(first.value)) : first;
    case 'require':
      return context.script.load(stringOf(first) ?? '');
    default:
      return undefined;
  }
}

function emptyItems(length: Value, context: Context): Item[] | undefined {
  const count = numberOf(length) ?? -1;
  if (!(count >= 0 && count <= LONGEST_LIST && context.script.budget.afford(count)))
    return undefined;
  return Array.from({ length: count }, () => ({ value: NOTHING }));
}

export function spreadInto(table: Table, source: Value, context: Context): void {
  if (source.kind !== 'table' || !context.script.budget.afford(source.entries.size)) return;
  if (table.entries.size === 0) table.base = source;
  for (const [key, item] of source.entries) table.entries.set(key, item);
}
