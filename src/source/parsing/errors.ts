import type { SourceFile } from '../reading.ts';
import { countUnpaired } from '../syntax/unpaired.ts';
import { dropTitle, openerFor, prepare } from './prepare.ts';
import { reparse } from './reparse.ts';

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
  const { language, isLoose, ...prepared } = prepare(file);
  if (language.role === 'plain') return language.countErrors(prepared.code);
  // Bare rows are no language, and any edit of them is finished.
  if (isLoose && !/["'`([{]/.test(prepared.code)) return 0;
  const body = isLoose ? dropTitle(prepared.code) : prepared.code;
  const code = openerFor(body).opener + body;
  const tree = reparse(file.path, code, language.dialectOf(file.text));
  if (!tree) return countUnpaired(code, language.lexicon);
  let count = 0;
  tree.iterate({
    enter({ type, from, to }) {
      if (type.isError || (type.name === 'String' && isUnclosed(code.slice(from, to)))) count++;
    },
  });
  return count;
}
