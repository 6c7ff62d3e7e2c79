import { joinTexts } from '../values/text.ts';
import {
  fromPrimitive,
  isPrimitive,
  type Primitive,
  type Text,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { type Budget, LONGEST_TEXT } from './budget.ts';

const ARITHMETIC = new Map<string, (left: number, right: number) => Primitive>([
  ['+', (left, right) => left + right],
  ['-', (left, right) => left - right],
  ['*', (left, right) => left * right],
  ['/', (left, right) => left / right],
  ['%', (left, right) => left % right],
  ['**', (left, right) => left ** right],
  ['&', (left, right) => left & right],
  ['|', (left, right) => left | right],
  ['^', (left, right) => left ^ right],
  ['<<', (left, right) => left << right],
  ['>>', (left, right) => left >> right],
  ['>>>', (left, right) => left >>> right],
  ['<', (left, right) => left < right],
  ['<=', (left, right) => left <= right],
  ['>', (left, right) => left > right],
  ['>=', (left, right) => left >= right],
]);

/** Strings, numbers and the like as one text; unknown if any is not, or if it would be too long. */
export function concatenate(values: readonly Value[], budget: Budget): Value {
  const parts: Text[] = [];
  let length = 0;
  let pieces = 0;
  for (const value of values) {
    if (!isPrimitive(value)) return UNKNOWN;
    const part: Text =
      value.kind === 'text' ? value : { kind: 'text', value: String(value.value), pieces: [] };
    parts.push(part);
    length += part.value.length;
    pieces += part.pieces.length;
  }
  return length <= LONGEST_TEXT && budget.afford(pieces + length / 16) ? joinTexts(parts) : UNKNOWN;
}

export function applyOperator(operator: string, left: Value, right: Value, budget: Budget): Value {
  if (left.kind === 'unknown' || right.kind === 'unknown') return UNKNOWN;
  if (/^[=!]==?$/.test(operator)) {
    return fromPrimitive(areEqual(left, right, operator.length === 3) === (operator[0] === '='));
  }
  if (!isPrimitive(left)) return UNKNOWN;
  if (operator === 'in' && right.kind === 'table') {
    return fromPrimitive(right.entries.has(String(left.value)));
  }
  if (!isPrimitive(right)) return UNKNOWN;
  if (operator === '+' && (left.kind === 'text' || right.kind === 'text')) {
    return concatenate([left, right], budget);
  }
  const calculate = ARITHMETIC.get(operator);
  return calculate ? fromPrimitive(calculate(Number(left.value), Number(right.value))) : UNKNOWN;
}

export function areEqual(left: Value, right: Value, strictly = true): boolean {
  if (!isPrimitive(left) || !isPrimitive(right)) return left === right;
  if (strictly) return left.value === right.value;
  return String(left.value ?? null) === String(right.value ?? null);
}
