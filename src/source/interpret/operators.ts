import { primitiveOf, settled } from './conversions.ts';
import { hashOf, hashOfText } from './hash.ts';
import type { Machine } from './machine.ts';
import { afterOperator, decoded, inexact } from './marks.ts';
import { concatenate } from './texts.ts';
import {
  guessOf,
  lengthOf,
  List,
  type Mark,
  Marked,
  marked,
  markOf,
  plain,
  type Primitive,
  Thing,
  Unknown,
  type Value,
} from './values.ts';

type Calculate = (left: number, right: number) => Primitive;

/** The host's own operators, which are only ever given primitives. */
const CALCULATIONS: Readonly<Record<string, Calculate>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left % right,
  '**': (left, right) => left ** right,
  '&': (left, right) => left & right,
  '|': (left, right) => left | right,
  '^': (left, right) => left ^ right,
  '<<': (left, right) => left << right,
  '>>': (left, right) => left >> right,
  '>>>': (left, right) => left >>> right,
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
  '===': (left, right) => left === right,
  '!==': (left, right) => left !== right,
  // oxlint-disable-next-line eqeqeq
  '==': (left, right) => left == right,
  // oxlint-disable-next-line eqeqeq
  '!=': (left, right) => left != right,
};

export const calculationFor = (operator: string): Calculate | undefined =>
  Object.hasOwn(CALCULATIONS, operator) ? CALCULATIONS[operator] : undefined;

/** Enough for a bitmap in one number. */
const MOST_BITS = 1 << 16;

const bitsIn = (number: bigint) => number.toString(16).length * 4;

function checkBigInts(m: Machine, operator: string, left: bigint, right: bigint): void {
  const bits = bitsIn(left) + bitsIn(right);
  const grown = {
    '**': bitsIn(left) * Number(right),
    '<<': bits + Number(right),
    '>>': bits - Number(right),
  };
  m.allocate(Math.max(bits, Reflect.get(grown, operator) ?? 0) / 4, MOST_BITS / 4);
}

function identityOf(value: Value): number {
  const guess = guessOf(value);
  if (guess) return guess;
  const bare = plain(value);
  if (typeof bare === 'number') return hashOf(bare | 0, ((bare % 1) * 2 ** 30) | 0);
  return bare instanceof Thing ? 3 : hashOfText(String(bare));
}

const guessFor = (operator: string, left: Value, right: Value) =>
  guessOf(left) || guessOf(right)
    ? hashOf(hashOfText(operator, identityOf(left)), identityOf(right))
    : 0;

/** Of two marks, the one that is more likely a pixel's: a constant in a list of settings has one too. */
function leading(left: Mark | undefined, right: Mark | undefined): Mark | undefined {
  return left && right && !left.row && !left.field && (right.row || right.field)
    ? right
    : (left ?? right);
}

function compare(m: Machine, operator: string, left: Value, right: Value): Value {
  const one = plain(left);
  const other = plain(right);
  m.spend((lengthOf(one) + lengthOf(other)) >> 8);
  const isNegated = operator[0] === '!';
  const isMixed = operator.length === 2 && one instanceof Thing !== other instanceof Thing;
  const coerces =
    isMixed && (one instanceof List || other instanceof List) && (one ?? other) !== null;
  let result =
    one instanceof Thing || other instanceof Thing
      ? (coerces && one !== undefined && other !== undefined && other !== null
          ? CALCULATIONS['==']!(primitiveOf(m, one) as number, primitiveOf(m, other) as number)
          : one === other) !== isNegated
      : CALCULATIONS[operator]!(one as number, other as number);
  const mark = inexact(leading(markOf(left), markOf(right)));
  if (!guessOf(left) && !guessOf(right)) return marked(result, mark);
  const subject = guessOf(left) ? left : right;
  const constant = guessOf(left) ? right : left;
  const guess = guessFor('==', subject, constant);
  const bare = plain(constant);
  const signed = isNegated ? hashOf(guess, 0) : guess;
  if (!guessOf(constant) && !(bare instanceof Thing)) {
    if (m.choices.isExcluded(guessOf(subject), bare)) return marked(isNegated, mark);
    m.choices.claim(signed, guessOf(subject), bare, isNegated);
  } else if (left instanceof Unknown || right instanceof Unknown) {
    result = (left === right) !== isNegated;
  }
  return new Marked(result, mark, signed);
}

/**
 * Any binary operator that `calculationFor` knows, on any values. It unpacks no lists, as that is
 * slow until the host has optimised it, and a short reading is over by then.
 */
export function operate(m: Machine, operator: string, first: Value, second: Value): Value {
  const left = settled(m, first);
  const right = settled(m, second);
  if (operator[0] === '=' || operator[0] === '!') return compare(m, operator, left, right);
  const one = primitiveOf(m, left);
  const other = primitiveOf(m, right);
  if (operator === '+' && (typeof one === 'string' || typeof other === 'string')) {
    const partOf = (value: Value, bare: Primitive) =>
      value instanceof Thing && !(value instanceof Unknown || value instanceof List) ? bare : value;
    return concatenate(m, [partOf(left, one), partOf(right, other)]);
  }
  if (typeof one === 'bigint' && typeof other === 'bigint') checkBigInts(m, operator, one, other);
  let result = CALCULATIONS[operator]!(one as number, other as number);
  const isComparison = typeof result === 'boolean';
  // Timers and counters that nobody knows have most likely run down.
  if (isComparison && other === 0 && (left instanceof Unknown || right instanceof Unknown))
    result = false;

  const own = markOf(left);
  let mark = leading(own, markOf(right));
  const isLeft = mark === own;
  if (mark && !isComparison && (isLeft || operator === '&' || operator === '+')) {
    const value = isLeft ? one : other;
    const number = typeof value === 'bigint' ? value : Number(value);
    const digits = typeof value === 'string' ? decoded(mark, 10)! : mark;
    mark = afterOperator(digits, operator, number, Number(isLeft ? other : one));
  } else {
    mark = inexact(mark);
  }
  return marked(result, mark, guessFor(operator, left, right));
}

export function negate(m: Machine, given: Value): Value {
  const value = settled(m, given);
  const guess = guessOf(value);
  const result = !(m.choices.truthOf(guess) ?? plain(value));
  if (!guess || m.choices.truthOf(guess) !== undefined)
    return marked(result, inexact(markOf(value)));
  const negation = hashOf(guess, 0);
  m.choices.negate(guess, negation);
  return new Marked(result, inexact(markOf(value)), negation);
}

export function operateOnOne(m: Machine, operator: string, given: Value): Value {
  const value = settled(m, given);
  const bare = primitiveOf(m, value) as number;
  const result = operator === '-' ? -bare : operator === '~' ? ~bare : Number(bare);
  const mark = markOf(value);
  const guess = guessOf(value);
  if (operator === '+')
    return marked(result, typeof bare === 'string' ? decoded(mark, 10) : mark, guess);
  // `~~` is the usual way to round down, so one `~` leaves a field as it is.
  return marked(
    result,
    operator === '~' ? mark : inexact(mark),
    guess && hashOfText(operator, guess),
  );
}
