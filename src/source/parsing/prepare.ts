import { parser as htmlParser } from '@lezer/html';
import type { Interpreted, Language } from '../languages/language.ts';
import { languageByPath, languageByText } from '../languages/languages.ts';
import { guessLanguage } from '../languages/unknown.ts';
import { notationByPath, type NotationRow, notationsIn } from '../notations/notations.ts';
import { withLineFeeds } from '../patch/line-ends.ts';
import type { SourceFile } from '../reading.ts';
import { parseOrGiveUp } from '../syntax/tree.ts';
import { type Conflict, conflictsIn } from './conflicts.ts';

/** A file's code. Whatever else it held is replaced by spaces, so every offset still holds. */
export interface Prepared {
  readonly path: string;
  readonly code: string;
  readonly language: Language;
  /** Its language was told from its text, and may be wrong. */
  readonly isLoose: boolean;
  /** Where the markup is written whose code follows the text in `code`. */
  readonly templateAt?: number;
  /** `code` has the first side of each. */
  readonly conflicts: readonly Conflict[];
  readonly notations: readonly NotationRow[];
}

/** Whether the file is not JavaScript and holds none. */
export const isPlainText = ({ language }: Prepared) => language.role === 'plain';

const blankOut = (text: string) => text.replace(/[^\r\n]+/g, (line) => ' '.repeat(line.length));

export function prepare({ path, text }: SourceFile): Prepared {
  // The parser ends a comment only at LF, where the language also ends one at a lone CR.
  const body = withLineFeeds(text.replace(/^\uFEFF/, ' '));
  const conflicts = conflictsIn(text);
  const notations = notationsIn({ path, text });
  return { ...codeOf(path, keepOurs(body, conflicts), notations[0]), conflicts, notations };
}

function keepOurs(text: string, conflicts: readonly Conflict[]): string {
  let kept = '';
  for (const { from, to, ours } of conflicts) {
    kept += text.slice(kept.length, from) + blankOut(text.slice(from, ours.from));
    kept += text.slice(ours.from, ours.to) + blankOut(text.slice(ours.to, to));
  }
  return kept + text.slice(kept.length);
}

const isMarkup = (language?: Language): language is Interpreted & { role: 'page' | 'component' } =>
  language?.role === 'page' || language?.role === 'component';

function codeOf(
  path: string,
  body: string,
  notation?: NotationRow,
): Omit<Prepared, 'conflicts' | 'notations'> {
  const named = languageByPath(path) ?? notationByPath(path)?.language;
  const text = isMarkup(named)
    ? body
    : straightenQuotes(dropLineNumbers(named ? body : keepFenced(body)));
  const language = named ?? languageByText(text);
  if (!language)
    return { path, code: text, language: notation?.language ?? guessLanguage(text), isLoose: true };
  if (!isMarkup(language)) return { path, code: text, language, isLoose: false };
  const scripts = scriptsOf(text);
  const markup = language.markupCode?.(text, scripts);
  const code = markup ? scripts.padEnd(text.length) + markup.code : scripts;
  return { path, code, language, isLoose: false, templateAt: markup?.at };
}

function scriptsOf(page: string): string {
  let code = '';
  parseOrGiveUp(htmlParser, page)?.iterate({
    enter({ name, from, to }) {
      if (name !== 'ScriptText') return;
      code += blankOut(page.slice(code.length, from)) + page.slice(from, to);
      // The `<` of the closing tag becomes the end of the script's last statement.
      if (to < page.length) code += ';';
    },
  });
  return code;
}

/** Of Markdown, only what is inside its fences. */
function keepFenced(text: string): string {
  const parts = text.split(/(^[ \t]*(?:```|~~~)[\w+-]*[ \t]*\r?$)/m);
  if (parts.length === 1) return text;
  const closesOnly = parts.length === 3 && parts[2]!.trim() === '';
  if (closesOnly) return parts[0]!;
  return parts.map((part, at) => (at % 4 === 2 ? part : blankOut(part))).join('');
}

/** Numbers are a gutter when nearly every line starts with one, and they count up. */
function dropLineNumbers(text: string): string {
  if (!/^[ \t]*\d/m.test(text.slice(0, 400))) return text;
  const gutter = /^[ \t]*(\d+)(?:[:.|→] ?| +\| ?|[ \t]|(?=\r?$))/gm;
  const numbers = Array.from(text.matchAll(gutter), (match) => Number(match[1]));
  const counted = numbers.filter((number, at) => number === numbers[at - 1]! + 1).length + 1;
  const lines = text.split('\n').filter((line) => line.trim()).length;
  const isTableOfColours = /^\s*\d+: *\S+,?\s*\n\s*\d+: *['"]?(#|0x|rgb)/.test(text);
  const isGutter = counted > 1 && counted >= lines * 0.8 && !isTableOfColours;
  return isGutter ? text.replace(gutter, blankOut) : text;
}

/**
 * Curly quotes are delimiters where they open more strings than straight ones; else they are keys.
 */
function straightenQuotes(text: string): string {
  if (!/[‘’“”]/.test(text)) return text;
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  if (count(/[[,:=(]\s*[‘’“”]/g) <= count(/[[,:=(]\s*['"`]/g)) return text;
  return text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
}

/** Lines of prose above the code would run into its first statement. */
export function dropTitle(text: string): string {
  const prose = /^(?:[^\S\n]*(?:[\p{L}#][^\n=[\]{}`;]*)?\n){1,50}/u.exec(text)?.[0] ?? '';
  const isCode = /^[ \t]*(import|export|const|let|var|function|class)\b|['",(] *\r?$|: ?['"]/m.test(
    prose,
  );
  return isCode ? text : blankOut(prose) + text.slice(prose.length);
}

/** What must stand before code that starts in the middle of a list or table, or is bare JSON. */
export function openerFor(code: string): { opener: string; note?: string } {
  const start = code.replace(/^(?:\s+|\/\/.*|\/\*[^]*?\*\/){1,500}/, '').slice(0, 2000);
  if (/^([\p{L}\d_$]+|'[^'\n]*'|"[^"\n]*")\s*:(?!\s*(for|while|do)\b)/u.test(start)) {
    return { opener: '_={', note: 'The text starts inside a table; its opening brace is missing.' };
  }
  if (/^('[^'\n]*'|"[^"\n]*")\s*,/.test(start)) {
    return {
      opener: '_=[',
      note: 'The text starts inside a list; its opening bracket is missing.',
    };
  }
  if (/^(\[[^[\]]*\]|\{[^{}]*\})\s*,/.test(start)) return { opener: '_=[' };
  return { opener: /^\{\s*(\/\/.*\s*)*[\w$'"]+[^\n:=(]*:/.test(start) ? '_=' : '' };
}
