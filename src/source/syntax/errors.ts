import type { SourceFile } from '../reading.ts';
import { dropTitle, openerFor, prepare } from './prepare.ts';
import { parseOrGiveUp, parserFor } from './tree.ts';

/** Comments and finished strings, which are passed over; then a stray quote or a bracket. */
const PLAIN_TOKEN =
  /--\[\[[^]*?\]\]|(?:\/\/|#|--).*|\/\*[^]*?\*\/|"""[^]*?"""|'''[^]*?'''|`[^`]*`|(?<stray>"""|'''|\/\*)|"(?:[^"\\\n]|\\.)*"|[&<]'\w+(?!')|'(?:[^'\\\n]|\\.)*'|(?<mark>["'`()[\]{}])/g;

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

function countUnpaired(code: string): number {
  const expected: string[] = [];
  let count = 0;
  for (const { groups } of code.matchAll(PLAIN_TOKEN)) {
    const mark = groups?.mark ?? groups?.stray;
    if (!mark) continue;
    const closer = CLOSERS[mark];
    if (closer) expected.push(closer);
    else if (expected.at(-1) === mark) expected.pop();
    else count++;
  }
  return count + expected.length;
}

/** The parser lets a string run to the end of its line without complaint. */
function isUnclosed(literal: string): boolean {
  const backslashes = /\\*(?=.$)/s.exec(literal.slice(-64))?.[0].length ?? 0;
  return literal.length < 2 || literal.at(-1) !== literal[0] || backslashes % 2 === 1;
}

/**
 * Rises when code is half typed. A fragment or an unknown dialect has errors to begin with, so
 * compare two counts instead of expecting none.
 */
export function countSyntaxErrors(file: SourceFile): number {
  const { dialect, isLoose, ...prepared } = prepare(file);
  if (dialect === 'plain') return countUnpaired(prepared.code);
  // Bare rows are no language, and any edit of them is finished.
  if (isLoose && !/["'`([{]/.test(prepared.code)) return 0;
  const body = isLoose ? dropTitle(prepared.code) : prepared.code;
  const code = openerFor(body).opener + body;
  const tree = parseOrGiveUp(parserFor(dialect, code), code);
  if (!tree) return countUnpaired(code);
  let count = 0;
  tree.iterate({
    enter({ type, from, to }) {
      if (type.isError || (type.name === 'String' && isUnclosed(code.slice(from, to)))) count++;
    },
  });
  return count;
}
