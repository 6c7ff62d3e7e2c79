import type { Piece, Span } from '../origin.ts';
import { verbatimText } from '../values/text.ts';
import type { Place, Text } from '../values/value.ts';

const ESCAPE = /\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]{1,6}\}|\r\n|[^])|\r\n/gu;

const NAMED = new Map(
  Object.entries({ n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v', 0: '\0' }),
);

function unescape(escape: string): string {
  if (escape === '\r\n') return '\n';
  const rest = escape.slice(1);
  if (/^[xu]./.test(rest)) {
    const code = parseInt(rest.replace(/[xu{}]/g, ''), 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : '';
  }
  return /^[\r\n]/.test(rest) ? '' : (NAMED.get(rest) ?? rest);
}

/** The value of the characters between a string's quotes. */
export function readContent(code: string, content: Span, quote: string): Text {
  const { file, from, to } = content;
  const written = code.slice(from, to);
  if (!/[\\\r]/.test(written)) return verbatimText(written, content, quote);

  const pieces: Piece[] = [];
  let value = '';
  let done = 0;
  const add = (text: string, end: number) => {
    const { length } = text;
    if (text)
      pieces.push({ file, from: from + done, to: from + end, at: value.length, length, quote });
    value += text;
    done = end;
  };
  for (const { 0: escape, index } of written.matchAll(ESCAPE)) {
    add(written.slice(done, index), index);
    add(unescape(escape), index + escape.length);
  }
  add(written.slice(done), written.length);
  return { kind: 'text', value, pieces, literal: content };
}

/** The value of a quoted literal, which may have lost its closing quote. */
export function readString(
  code: string,
  literal: Span,
  place?: Place,
  quote = code[literal.from]!,
): Text {
  const from = literal.from + quote.length;
  const closed = literal.to - quote.length >= from && code.endsWith(quote, literal.to);
  const to = closed
    ? literal.to - quote.length
    : from + code.slice(from, literal.to).trimEnd().length;
  const { value, pieces } = readContent(code, { file: literal.file, from, to }, quote);
  return { kind: 'text', value, pieces, literal, place };
}
