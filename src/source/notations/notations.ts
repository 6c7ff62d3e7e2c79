import { c } from '../languages/c.ts';
import type { Plain } from '../languages/language.ts';
import { extensionOf, languageByPath } from '../languages/languages.ts';
import { python, PYTHON_SIGN } from '../languages/python.ts';
import { withLineFeeds } from '../patch/line-ends.ts';
import type { SourceFile } from '../reading.ts';
import type { Notation } from './notation.ts';
import { ownSyntax } from './own-syntax.ts';

/** The editor's page reads these rows, so a row imports its module only in `load`. */
export interface NotationRow {
  readonly name: string;
  /** Every file with one of these is read by it, and is searched for in a folder. */
  readonly extensions: readonly string[];
  /** Tells it in a paste, in a file of no known kind, and in the files of `within`. It must be quick. */
  readonly sign?: RegExp;
  readonly within?: readonly string[];
  /** Extensions that other things have too. In a folder, such a file counts only if it has the sign. */
  readonly alsoIn?: readonly string[];
  /** The comments and strings of a text that it is met in, where the path does not tell. */
  readonly language: Plain;
  readonly load: () => Promise<Notation>;
}

const NOTATIONS: readonly NotationRow[] = [
  {
    name: 'XPM',
    extensions: ['xpm'],
    sign: /"[ \t]*\d+([ \t]+\d+){3}\b[^"\n]*"\s*,\s*((\/\*([^*]|\*(?!\/))*\*\/|\/\/.*\r?\n)\s*)*"[^\n]{1,80}?[ \t][csmg]4?[ \t]/,
    within: c.extensions,
    language: c,
    load: async () => (await import('./xpm/xpm.ts')).xpm,
  },
  {
    name: 'PICO-8',
    extensions: ['p8'],
    sign: /^\uFEFF?(pico-8 cartridge \/\/|__gfx__\r?$)/m,
    language: ownSyntax,
    load: async () => (await import('./pico8/pico8.ts')).pico8,
  },
  {
    name: 'PuzzleScript',
    extensions: ['puzzlescript', 'pzl'],
    alsoIn: ['txt', 'ps', 'pz', 'puz'],
    // Its most telling heading, or an object's colours and rows.
    sign: /^[ \t]*collisionlayers[ \t]*\r?$|\n[ \t]*((#[\da-f]{3,6}|(dark|light)?(gr[ae]y|red|brown|green|blue)|black|white|orange|yellow|purple|pink|transparent)\b[ \t]*)+(\r?\n[ \t]*[.\d]{5}[ \t]*){5}\r?$/im,
    language: ownSyntax,
    load: async () => (await import('./puzzlescript/puzzlescript.ts')).puzzleScript,
  },
  {
    name: 'C bitmaps',
    extensions: ['xbm'],
    // An array of bytes or words, or bytes alone after any comments.
    sign: /\b(?:u?int(?:8|16)(?:_t)?|u_?8|u?_?char|prog_uchar|byte|BYTE|short)\b[\w\s:]{2,120}\[[^=;{}]{1,200}=?\s*(?:PROGMEM\s*)?\{|^(?:\s*\/\/.*\r?\n)*[\s{]*(?:(?:0x\w\w|0?[bB][01]{5,8}),\s*){6}/,
    within: c.extensions,
    language: c,
    load: async () => (await import('./c-bitmaps/c-bitmaps.ts')).cBitmaps,
  },
  {
    name: 'Python',
    extensions: ['py'],
    sign: PYTHON_SIGN,
    language: python,
    load: async () => (await import('./python/python.ts')).python,
  },
];

const loaded = new Map<string, Notation>();

export const notationByPath = (path: string): NotationRow | undefined =>
  NOTATIONS.find(({ extensions }) => extensions.includes(extensionOf(path)));

/** Those that a file may be in, though its name does not show it. */
export const notationsAlsoIn = (path: string): NotationRow[] =>
  NOTATIONS.filter(({ alsoIn }) => alsoIn?.includes(extensionOf(path)));

export const hasSignOf = ({ sign }: NotationRow, text: string): boolean =>
  sign?.test(withLineFeeds(text)) ?? false;

/** A file may hold several. */
export function notationsIn({ path, text }: SourceFile): NotationRow[] {
  const extension = extensionOf(path);
  const isUnknown = !languageByPath(path) && !notationByPath(path);
  return NOTATIONS.filter(
    (row) =>
      row.extensions.includes(extension) ||
      ((isUnknown || row.within?.includes(extension)) && hasSignOf(row, text)),
  );
}

async function load(rows: readonly NotationRow[]): Promise<void> {
  const missing = [...new Set(rows)].filter(({ name }) => !loaded.has(name));
  await Promise.all(missing.map(async (row) => loaded.set(row.name, await row.load())));
}

/** Reading is synchronous, so whoever reads files awaits this first. */
export const loadNotations = (files: readonly SourceFile[]): Promise<void> =>
  load(files.flatMap(notationsIn));

export const loadEveryNotation = (): Promise<void> => load(NOTATIONS);

export function notationCalled(name: string): Notation {
  const notation = loaded.get(name);
  if (!notation) throw new Error(`The reader of ${name} is not loaded: await loadNotations first.`);
  return notation;
}
