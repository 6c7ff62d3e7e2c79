import { type Input, Parser, type Tree, TreeFragment } from '@lezer/common';
import { parser as withoutDialect } from '@lezer/javascript';
import { diffTexts } from '../../model/splice.ts';
import { type Dialect, parseOrGiveUp, parserFor } from '../syntax/tree.ts';

/** Shorter code is parsed within a frame, and is not worth keeping. */
const SHORTEST_KEPT = 20_000;

interface Kept {
  readonly key: string;
  readonly code: string;
  readonly tree: Tree;
}

/** The latest long code that had no errors. Edits come one after another to the same file. */
let latest: Kept | undefined;

/** Parses `code` with the parts of an earlier tree that lie before and after the change. */
class Resuming extends Parser {
  readonly #parser: Parser;
  readonly #fragments: readonly TreeFragment[];

  constructor(parser: Parser, earlier: Kept, code: string) {
    super();
    const { at, before, after } = diffTexts(earlier.code, code);
    this.#parser = parser;
    this.#fragments = TreeFragment.applyChanges(TreeFragment.addTree(earlier.tree), [
      { fromA: at, toA: at + before.length, fromB: at, toB: at + after.length },
    ]);
  }

  createParse(input: Input) {
    return this.#parser.startParse(input, this.#fragments);
  }
}

function isFaultless(tree: Tree): boolean {
  const cursor = tree.cursor();
  while (!cursor.type.isError) if (!cursor.next()) return true;
  return false;
}

/**
 * Gives what a fresh parse would, but parses only what an edit has changed. How the parser recovers
 * from an error depends on where it starts, so code with errors is always parsed whole.
 */
export function reparse(path: string, code: string, dialect: Dialect): Tree | undefined {
  const parser = parserFor(dialect, code);
  if (code.length < SHORTEST_KEPT) return parseOrGiveUp(parser, code);
  const key = `${parser === withoutDialect ? '' : dialect}:${path}`;
  const earlier = latest?.key === key ? latest : undefined;
  if (earlier?.code === code) return earlier.tree;
  const resumed = earlier && parseOrGiveUp(new Resuming(parser, earlier, code), code);
  if (resumed && isFaultless(resumed)) {
    latest = { key, code, tree: resumed };
    return resumed;
  }
  const tree = parseOrGiveUp(parser, code);
  if (tree && isFaultless(tree)) latest = { key, code, tree };
  return tree;
}
