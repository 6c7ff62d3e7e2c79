import { anyOf, lexerFor, type Lexicon } from '../../../source/syntax/lexicon.ts';

/** A stretch of code that has a colour of its own. */
export interface Token {
  readonly from: number;
  readonly to: number;
  readonly kind: 'comment' | 'keyword' | 'punctuation';
}

/** The usual keywords of all the languages that are read, unless they name a field. */
const KEYWORD = new RegExp(
  `(?<![\\w$.])(?:${[
    'as async await break case catch class const continue def default do elif else elseif end enum',
    'export extends false False fn for from function if import in interface let local new nil None',
    'null of pub return static struct switch then this throw true True try typeof unsigned var while',
  ]
    .join(' ')
    .replaceAll(' ', '|')})(?![\\w$]|: )`,
);
const NUMBER = /(?<![\w$])\d[\w.]*/;
const COLOURED = anyOf(
  new RegExp(`(?<keyword>${anyOf(KEYWORD, NUMBER).source})`),
  /(?<marks>[()[\]{},;:]+)/,
);
const OPEN_COMMENT = /\/\*[^]*/;
/** So that text without comments or strings has places to start from too. */
const BREAK = /[\n,]/;

/** In characters. Lexing starts about this near to what is asked for, once the text before has been passed. */
const STRIDE = 2000;
/** How far back a change may close a long string that was left open. */
const REACH = 50_000;
/** Farther than this from a known place, a line is guessed to start outside comments and strings. */
const MOST_PASSED = 500_000;

/** Colours parts of a text that is being edited, at a cost that does not grow with the text. */
export class Tokens {
  readonly #passing: RegExp;
  readonly #colouring: RegExp;
  /** Offsets that are outside every comment and string. */
  #starts: number[] = [];

  constructor({ blockComment, ...rest }: Lexicon) {
    const lexicon = {
      ...rest,
      blockComment: blockComment?.test('/**/') ? anyOf(blockComment, OPEN_COMMENT) : blockComment,
    };
    this.#passing = lexerFor(lexicon, BREAK);
    this.#colouring = lexerFor(lexicon, COLOURED);
  }

  /** The text has changed at this offset, and nowhere before it. */
  changedAt(offset: number): void {
    this.#starts = this.#starts.filter((start) => start < offset - REACH);
  }

  /** Those that reach between two offsets, cut to fit. */
  between(text: string, from: number, to: number): Token[] {
    const tokens: Token[] = [];
    const lexer = this.#colouring;
    lexer.lastIndex = this.#startFor(text, from);
    for (let found; (found = lexer.exec(text)) && found.index < to;) {
      const { block, line, keyword, marks } = found.groups!;
      const kind = (block ?? line) ? 'comment' : keyword ? 'keyword' : marks && 'punctuation';
      if (kind && lexer.lastIndex > from)
        tokens.push({ from: Math.max(from, found.index), to: Math.min(to, lexer.lastIndex), kind });
    }
    return tokens;
  }

  #startFor(text: string, offset: number): number {
    let start = this.#starts.reduce((best, at) => (at <= offset && at > best ? at : best), 0);
    if (offset - start > MOST_PASSED) start = text.lastIndexOf('\n', offset - STRIDE) + 1;
    const lexer = this.#passing;
    lexer.lastIndex = start;
    while (offset - start > STRIDE && lexer.test(text) && lexer.lastIndex <= offset) {
      if (lexer.lastIndex - start >= STRIDE) this.#starts.push((start = lexer.lastIndex));
    }
    return start;
  }
}
