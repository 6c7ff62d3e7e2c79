import type { Node } from '../../syntax/tree.ts';
import type { Place } from '../../values/value.ts';
import type { Machine } from '../machine.ts';
import { textAt, textIn } from '../texts.ts';
import { Callable, List, Marked, Thing, Unknown, type Value } from '../values.ts';
import { compile, type Context, type Evaluate } from './context.ts';

/** Nodes that make nothing which needs a name. */
const NAMELESS =
  /^(Number|VariableName|null|this|Hole|BooleanLiteral|UnaryExpression|PostfixExpression)$/;

/** One spot in the code is looked at so many times, as when it is a loop over a table of recolours. */
const MOST_SIGHTINGS = 300;

export function makesSomething(node: Node | undefined, depth = 0): boolean {
  if (!node || NAMELESS.test(node.type) || node.type.endsWith('Op') || node.type === 'PropertyName')
    return false;
  const isOpen = /^(Binary|Parenthesized|Member|Conditional)Expression$/.test(node.type);
  return !isOpen || depth > 8 || node.children.some((child) => makesSomething(child, depth + 1));
}

/** A string takes the name of the spot where it is put together. */
function placed(value: Value, place: Place): Value {
  const text = textIn(value);
  if (!text?.literal || text.place || text.value.length <= 2 || !(value instanceof Marked))
    return value;
  const copy = new Marked(
    value.value,
    value.mark,
    value.guess,
    textAt(text, text.literal, place, text.tag),
  );
  copy.row = value.row;
  copy.marks = value.marks;
  copy.written = value.written;
  return copy;
}

export function under(m: Machine, place: Place, work: () => Value): Value {
  const outer = m.place;
  m.place = place;
  const value = work();
  m.place = outer;
  return placed(value, place);
}

/** Compiles an expression whose results go by `name`. A helper's own variables name nothing. */
export function named(
  name: string | number,
  node: Node | undefined,
  context: Context,
  isVariable = false,
): Evaluate {
  const { m } = context;
  const evaluate = compile(node, context);
  if (!makesSomething(node)) return evaluate;
  return (scope) => {
    if (isVariable && m.inHelper) return evaluate(scope);
    const outer = m.place;
    const place = (m.place = { name, parent: outer });
    const value = evaluate(scope);
    m.place = outer;
    return value instanceof Marked ? placed(value, place) : value;
  };
}

const isRows = (value: Value): boolean =>
  value instanceof List && textIn(value.items[0])?.literal !== undefined;

function isWorthSeeing(value: Value): boolean {
  if (value instanceof Marked)
    return textIn(value)?.literal !== undefined && String(value.value).length > 2;
  if (!(value instanceof List))
    return value instanceof Thing && !(value instanceof Unknown || value instanceof Callable);
  return (
    value.isLiteral ||
    value.size === 0 ||
    value.items[0] instanceof Thing ||
    isRows(value) ||
    value.places !== undefined
  );
}

/** Gives what tells whether to note another value from one spot. Later runs mostly repeat the first. */
export function rationed({ m }: Context): (isNew?: boolean) => boolean {
  let [count, firstEpoch] = [0, -1];
  return (isNew = false) => {
    if (firstEpoch < 0) firstEpoch = m.epoch;
    return (isNew || firstEpoch === m.epoch) && count++ < MOST_SIGHTINGS;
  };
}

/** Gives what notes the values of one spot for the rest of the reader to look through. */
export function sighter(context: Context): (value: Value) => void {
  const { seen } = context.script;
  const mayNote = rationed(context);
  return (value) => {
    if (
      typeof value === 'object' &&
      isWorthSeeing(value) &&
      !seen.has(value) &&
      mayNote(isRows(value))
    ) {
      seen.add(value);
      if (value instanceof List && value.size > 2 && !value.row && isRows(value))
        context.m.progress();
    }
  };
}
