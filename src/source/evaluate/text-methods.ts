import type { Span } from '../origin.ts';
import { characterAt, charactersOf, linesOf, partOf, sliceText } from '../values/text.ts';
import {
  fromPrimitive,
  numberOf,
  type Pattern,
  stringOf,
  type Text,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { LONGEST_LIST, LONGEST_TEXT } from './budget.ts';
import { computedList, type Context } from './context.ts';
import { concatenate } from './operators.ts';

type Range = readonly [start: number, end: number];

/** The result of a string method, or undefined for one that is not followed. */
export function callTextMethod(
  text: Text,
  method: string,
  args: readonly Value[],
  span: Span,
  context: Context,
): Value | undefined {
  const { budget } = context.script;
  const { value } = text;
  if (args.some(({ kind }) => kind === 'unknown')) return UNKNOWN;
  if (!budget.afford(text.pieces.length + value.length / 16)) return UNKNOWN;
  const [first, second] = args.map(numberOf);
  const clamp = (at: number) => Math.min(value.length, Math.max(0, Math.trunc(at) || 0));
  const fromEitherEnd = (at: number) => clamp(at < 0 ? value.length + at : at);

  switch (method) {
    case 'slice':
      return sliceText(text, fromEitherEnd(first ?? 0), fromEitherEnd(second ?? Infinity));
    case 'substring':
      return sliceText(text, clamp(first ?? 0), clamp(second ?? Infinity));
    case 'substr': {
      const start = fromEitherEnd(first ?? 0);
      return sliceText(text, start, clamp(start + (second ?? Infinity)));
    }
    case 'at':
    case 'charAt':
      return characterAt(text, fromEitherEnd(first ?? 0));
    case 'trim':
    case 'trimStart':
    case 'trimEnd':
      return trim(text, method);
    case 'concat':
      return concatenate([text, ...args], budget);
    case 'repeat': {
      const length = value.length * (first ?? NaN);
      if (!(first! >= 0 && length <= LONGEST_TEXT && budget.afford(length / 16))) return UNKNOWN;
      return { kind: 'text', value: value.repeat(first!), pieces: [], literal: text.literal };
    }
    case 'padStart':
    case 'padEnd': {
      const missing = Math.max(0, (first ?? 0) - value.length);
      if (!(missing <= LONGEST_TEXT && budget.afford(missing / 16))) return UNKNOWN;
      const padding = fromPrimitive(''.padEnd(missing, stringOf(args[1]) ?? ' '));
      const padded = concatenate(method === 'padEnd' ? [text, padding] : [padding, text], budget);
      return padded.kind === 'text' ? { ...padded, literal: text.literal } : padded;
    }
    case 'split': {
      const parts = split(text, args[0], context);
      return parts
        ? computedList(
            parts.map((part) => ({ value: part })),
            span,
            context,
          )
        : UNKNOWN;
    }
    case 'replace':
    case 'replaceAll':
      return replace(text, args, method === 'replaceAll', context);
    case 'toUpperCase':
    case 'toLowerCase':
      return value[method]() === value ? text : fromPrimitive(value[method]());
    case 'includes':
    case 'indexOf':
    case 'startsWith':
    case 'endsWith':
      return args[0]?.kind === 'text' ? fromPrimitive(value[method](args[0].value)) : UNKNOWN;
    default:
      return undefined;
  }
}

/** A text of several lines loses only blank lines, so that its first row stays aligned. */
function trim(text: Text, method: string): Text {
  const { value } = text;
  let start = method === 'trimEnd' ? 0 : value.length - value.trimStart().length;
  let end = method === 'trimStart' ? value.length : value.trimEnd().length;
  if (value.slice(start, end).includes('\n')) {
    start = value.slice(0, start).lastIndexOf('\n') + 1;
    end = value.includes('\n', end) ? value.indexOf('\n', end) : value.length;
  }
  return {
    ...sliceText(text, start, Math.max(start, end)),
    isLine: text.isLine,
    place: text.place,
  };
}

function split(text: Text, separator: Value | undefined, context: Context): Text[] | undefined {
  const { value } = text;
  if (!context.script.budget.afford(value.length)) return undefined;
  if (stringOf(separator) === '')
    return value.length <= LONGEST_LIST ? charactersOf(text) : undefined;
  const atLineEnds =
    separator?.kind === 'pattern' ? separator.source.includes('\\n') : stringOf(separator) === '\n';
  if (atLineEnds) return linesOf(text);
  const gaps = separator && findAll(value, separator, true, context);
  if (!gaps) return undefined;
  const starts = [0, ...gaps.map(([, end]) => end)];
  return starts.map((start, at) => partOf(text, start, gaps[at]?.[0] ?? value.length));
}

function replace(text: Text, args: readonly Value[], all: boolean, context: Context): Value {
  const [sought, replacement] = args;
  if (!sought || replacement?.kind !== 'text' || /\$[&\d]/.test(replacement.value)) return UNKNOWN;
  const everywhere = all || (sought.kind === 'pattern' && sought.flags.includes('g'));
  const matches = findAll(text.value, sought, everywhere, context);
  if (!matches) return UNKNOWN;
  const parts: Value[] = [];
  let done = 0;
  for (const [start, end] of matches) {
    const inserted = fromPrimitive(replacement.value);
    const isSwap = inserted.kind === 'text' && end - start === 1 && replacement.value.length === 1;
    // One character for another still has a place in the source, where an edit can overwrite it.
    const swapped = isSwap ? { ...characterAt(text, start), value: replacement.value } : inserted;
    parts.push(sliceText(text, done, start), swapped);
    done = end;
  }
  const result = concatenate([...parts, sliceText(text, done)], context.script.budget);
  return result.kind === 'text'
    ? { ...result, literal: text.literal, isLine: text.isLine }
    : result;
}

function findAll(
  value: string,
  sought: Value,
  all: boolean,
  context: Context,
): Range[] | undefined {
  let pattern: RegExp | undefined;
  if (sought.kind === 'text')
    pattern = new RegExp(sought.value.slice(0, 1000).replace(/\W/g, '\\$&'), 'g');
  if (sought.kind === 'pattern') pattern = compileSimple(sought);
  const mayBacktrack = sought.kind === 'pattern' && /[*+]/.test(sought.source);
  const cost = mayBacktrack ? value.length ** 2 / 64 : value.length;
  if (!pattern || !context.script.budget.afford(cost)) return undefined;
  const ranges: Range[] = [];
  for (const { 0: match, index } of value.matchAll(pattern)) {
    ranges.push([index, index + match.length]);
    if (!all) break;
  }
  return ranges;
}

/** Only patterns without groups and with one repetition at most, which cannot take long to fail. */
function compileSimple({ source, flags }: Pattern): RegExp | undefined {
  const syntax = source.replace(/\\./g, '');
  if (source.length > 80 || /[({]|[*+?].*[*+?]/.test(syntax)) return undefined;
  try {
    return new RegExp(source, `${flags.replace(/[gy]/g, '')}g`);
  } catch {
    return undefined;
  }
}
