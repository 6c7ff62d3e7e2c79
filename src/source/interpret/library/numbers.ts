import { numberOf, numberOr, primitiveOf, settled, stringOf } from '../conversions.ts';
import { hashOf, hashOfText } from '../hash.ts';
import type { Machine } from '../machine.ts';
import { decoded, inexact, narrowed } from '../marks.ts';
import { operateOnOne } from '../operators.ts';
import { bareText, markWithin, wordsOf } from '../texts.ts';
import {
  type Callable,
  guessOf,
  type Mark,
  Marked,
  marked,
  markOf,
  plain,
  Thing,
  type Value,
} from '../values.ts';
import { asNatives, definePrototype, standardClass, withNatives } from './natives.ts';

const PURE =
  `abs acos asin atan atan2 cbrt ceil clz32 cos cosh exp floor fround hypot imul log log10 log2
  max min pow round sign sin sinh sqrt tan tanh trunc`.split(/\s+/);

export function mathObject(m: Machine): Thing {
  const functions = PURE.map((name) => {
    const calculate: (...numbers: number[]) => number = Reflect.get(Math, name);
    const keepsField = name === 'floor' || name === 'trunc';
    const seed = hashOfText(name);
    const run = (...given: Value[]) => {
      let mark: Mark | undefined;
      let guess = seed;
      let isGuessed = false;
      for (let at = 0; at < given.length; at++) {
        const value = settled(m, given[at]);
        mark ??= markOf(value);
        guess = hashOf(guess, guessOf(value));
        isGuessed ||= guessOf(value) !== 0;
        given[at] = numberOf(m, value);
      }
      const result = calculate(...(given as number[]));
      return marked(result, keepsField ? mark : inexact(mark), isGuessed ? guess : 0);
    };
    return [name, run] as const;
  });
  // A sequence of its own keeps every reading the same.
  let draws = 0;
  const random = () => {
    const guess = hashOf(
      hashOf(m.path, m.epoch % 2 === 0 ? ++draws : (m.loop?.depth ?? 0)),
      m.site.from,
    );
    return new Marked((hashOf(hashOf(++draws, 1), 2) >>> 8) / 2 ** 24, undefined, guess);
  };
  const math = withNatives(
    m,
    new Thing(0, m.site),
    asNatives({ ...Object.fromEntries(functions), random }),
  );
  for (const name of ['PI', 'E', 'SQRT2', 'SQRT1_2', 'LN2', 'LN10', 'LOG2E', 'LOG10E'] as const)
    math.entries!.set(name, Math[name]);
  return math;
}

/** A string of several digits is one cell, unless it is a colour that a cell has picked. */
function parsed(
  m: Machine,
  given: Value,
  radix: number,
  parse: (text: string) => number | bigint,
): Value {
  const words = wordsOf(m, given);
  const text = bareText(words);
  m.spend(text.length >> 2);
  const own =
    words instanceof Marked && !words.mark?.via && !words.mark?.field && text.length > 1
      ? markWithin(m, words, 0, text.length)
      : undefined;
  const holder = markOf(words)?.cell.quote === undefined ? markOf(words)?.holder : undefined;
  const mark = own
    ? { ...own, holder: holder ?? own.holder, row: holder ? undefined : own.row }
    : markOf(words);
  return marked(parse(text), decoded(mark, radix), guessOf(words) && hashOf(guessOf(words), radix));
}

/** Each digit is a field of the number's cell. */
function digitsOf(m: Machine, self: Value, radix: number): Value {
  const number = primitiveOf(m, self) as number | bigint;
  const text = typeof number === 'boolean' ? String(number) : number.toString(radix);
  m.spend(text.length);
  const mark = markOf(self);
  const digits = new Marked(text, inexact(mark), guessOf(self));
  if ((mark?.landed ?? mark)?.isExact && radix !== 10)
    digits.marks = Array.from(text, (_, at) =>
      narrowed(mark!, number, radix ** (text.length - 1 - at), radix),
    );
  return mark || digits.guess ? digits : text;
}

export function numberGlobals(m: Machine): [name: string, value: Value][] {
  const test = (holds: (number: number) => boolean, isStrict: boolean) => (value: Value) =>
    marked(
      (!isStrict || typeof primitiveOf(m, value) === 'number') && holds(numberOf(m, value)),
      inexact(markOf(value)),
      guessOf(value) && hashOf(guessOf(value), 4),
    );
  const parsers = {
    parseInt: (text: Value, radix: Value) =>
      parsed(m, text, numberOr(m, radix, 10) || 10, (digits) =>
        parseInt(digits, numberOr(m, radix, 0)),
      ),
    parseFloat: (text: Value) => parsed(m, text, 10, parseFloat),
  };
  const prototype = definePrototype(m, 'number', {
    toString: (self: Value, [radix]: readonly Value[]) =>
      digitsOf(m, settled(m, self), numberOr(m, radix, 10)),
    toFixed: (self, [places]) =>
      marked(
        numberOf(m, self).toFixed(numberOr(m, places, 0)),
        inexact(markOf(self)),
        guessOf(self),
      ),
    toLocaleString: (self: Value) => stringOf(m, self),
    valueOf: (self: Value) => self,
  });
  const {
    MAX_SAFE_INTEGER,
    MIN_SAFE_INTEGER,
    MAX_VALUE,
    EPSILON,
    POSITIVE_INFINITY,
    NEGATIVE_INFINITY,
  } = Number;
  const number = standardClass(
    m,
    (...args) => (args.length === 0 ? 0 : operateOnOne(m, '+', args[0])),
    {
      ...parsers,
      isInteger: test(Number.isInteger, true),
      isFinite: test(Number.isFinite, true),
      isNaN: test(Number.isNaN, true),
    },
    {
      prototype,
      MAX_SAFE_INTEGER,
      MIN_SAFE_INTEGER,
      MAX_VALUE,
      EPSILON,
      POSITIVE_INFINITY,
      NEGATIVE_INFINITY,
    },
  );
  const bigInt = (value: Value) => {
    const bare = plain(value);
    if (typeof bare !== 'string')
      return marked(
        typeof bare === 'bigint' ? bare : BigInt(numberOf(m, value)),
        markOf(value),
        guessOf(value),
      );
    m.allocate(bare.length, 1 << 14);
    return parsed(m, value, 10, BigInt);
  };
  const alone = (run: (...args: Value[]) => Value): Callable => standardClass(m, run);
  return [
    ['Number', number],
    ['BigInt', alone(bigInt)],
    ['parseInt', alone(parsers.parseInt)],
    ['parseFloat', alone(parsers.parseFloat)],
    ['isNaN', alone(test(Number.isNaN, false))],
    ['isFinite', alone(test(Number.isFinite, false))],
    ['NaN', NaN],
    ['Infinity', Infinity],
  ];
}
