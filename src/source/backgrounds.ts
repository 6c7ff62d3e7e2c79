import { isOpaque } from '../model/colour.ts';
import type { Colour } from '../model/types.ts';
import { readText } from './find/colours.ts';
import { isTestPath } from './files/source-paths.ts';
import type { SourceFile } from './reading.ts';

export interface Background {
  readonly colour: Colour;
  readonly path: string;
  readonly line: number;
}

/** The background for the sprites of a file. It is the same object each time. */
export type Backgrounds = (path: string) => Background | undefined;

/** From the nearest to the sprites: a fill covers the canvas's own colour, and that covers the page's. */
const DEPTHS = ['fill', 'canvas', 'page'] as const;

interface Clue {
  readonly depth: (typeof DEPTHS)[number];
  /** Missing for a gradient, or a colour that the code works out. */
  readonly colour?: Colour;
  readonly file: SourceFile;
  readonly at: number;
}

/** It does not start with its dot, since art is full of dots. */
const FILL = /fillRect\((?<=\.fillRect\()\s*0\s*,\s*0\s*,([^,;\n]{1,60}),/g;
/** Such as `canvas.width`, `SCREEN_W`, `W` or 320, and unlike the `w` or 16 of a tile. */
const WHOLE_WIDTH = /[wW]idth|WIDTH|(?:\b|_)[A-Z]?W\b|[a-z]W\b|^\s*\d{3,}\s*$/;
const FILL_STYLE = /\.fillStyle\s*=\s*((?:"[^"\n]*"|'[^'\n]*'|[^;,\n])+)/g;
/** How many characters before a fill its style may be set. */
const REACH = 240;
/** Phaser's and Pixi's setting, and `canvas.style.background = …`. */
const SETTING =
  /(?:\b(?:Game|Application|init)\(\s*\{[^()]{0,400}?\bbackground(?:Color)?\s*:|\btype\s*:\s*Phaser\.[^()]{0,400}?\bbackgroundColor\s*:|[cC]anvas\.style\.background(?:Color)?\s*=)\s*("[^"\n]*"|'[^'\n]*'|[\w$.]+)/g;
const STYLE_SHEET = /<style\b[^>]*>([^<]*)/dg;
const RULE = /(?<=^|[{}])([^{}]*)\{([^{}]*)\}/dg;
const DECLARATION = /(?<![\w-])background(?:-color)?\s*:\s*([^;!]+)/d;
const DEFINITION =
  /(?<![\w$-])([\w$-]{1,60})['"]?\s*[:=]\s*(?:['"`](#\w{3,8}|(?:rgb|hsl)a?\([^()\n]{1,50}\))['"`]|(#\w{3,8}|0x\w{6})\b)/g;

/** Reads a colour as it is written, or by a name that the files give just one colour. */
function colourReader(files: readonly SourceFile[]) {
  const tables = new Map<SourceFile, Map<string, string[]>>();
  function definedIn(file: SourceFile, name: string): string[] {
    if (!file.text.includes(name)) return [];
    if (!tables.has(file)) {
      const table = new Map<string, string[]>();
      for (const [, key, quoted, bare] of file.text.matchAll(DEFINITION)) {
        if (!table.has(key!)) table.set(key!, []);
        table.get(key!)!.push(quoted ?? bare!);
      }
      tables.set(file, table);
    }
    return tables.get(file)!.get(name) ?? [];
  }
  function named(name: string, file: SourceFile): string | undefined {
    const own = definedIn(file, name);
    const all = new Set(own.length > 0 ? own : files.flatMap((other) => definedIn(other, name)));
    return all.size === 1 ? [...all][0] : undefined;
  }
  return (written: string, file: SourceFile, isCss = false): Colour | null | undefined => {
    const code = written.trim();
    const name = (isCss ? /^var\((--[\w-]+)\)$/ : /^(?:[\w$]+\.)*([a-z_$][\w$]+)$/i).exec(
      code,
    )?.[1];
    const text = name ? named(name, file) : code.replace(/^(['"`])(.*)\1$/, '$2');
    return text === undefined ? undefined : readText(text)?.colour;
  };
}

function* cluesIn(file: SourceFile, read: ReturnType<typeof colourReader>): Generator<Clue> {
  const { text } = file;
  /** What is see-through, such as the veil over a paused game, is no background. */
  const clue = (depth: Clue['depth'], at: number, colour: Colour | null | undefined): Clue[] =>
    colour === undefined || isOpaque(colour) ? [{ depth, colour, file, at }] : [];

  for (const { 1: width, index } of text.matchAll(FILL)) {
    if (!WHOLE_WIDTH.test(width!)) continue;
    const before = text.slice(Math.max(0, index - REACH), index);
    const style = [...before.matchAll(FILL_STYLE)].at(-1)?.[1];
    const isVeil =
      /^\s*[`'"]\s*(rgb|hsl)a/.test(style ?? '') || /globalAlpha\s*=\s*(?!1\b)\S/.test(before);
    if (style && !isVeil) yield* clue('fill', index, read(style, file));
  }
  for (const { 1: colour, 0: all, index } of text.matchAll(SETTING))
    yield* clue('canvas', index + all.length, read(colour!, file));

  const canvasIds = Array.from(
    text.matchAll(/<canvas\b[^<>]*?\bid=["']?([\w-]+)/g),
    ([, id]) => id,
  );
  const isCanvas = (selector: string) =>
    /(^|[\s>])canvas(#[\w-]+)?$/.test(selector) || canvasIds.some((id) => selector === `#${id}`);
  for (const sheet of text.matchAll(STYLE_SHEET)) {
    for (const rule of sheet[1]!.matchAll(RULE)) {
      const declared = DECLARATION.exec(rule[2]!);
      if (!declared) continue;
      const selectors = rule[1]!
        .split('*/')
        .at(-1)!
        .split(',')
        .map((one) => one.trim());
      const at = sheet.indices![1]![0] + rule.indices![2]![0] + declared.index;
      const isPage = selectors.some((selector) => /^(body|html)$/.test(selector));
      const depth = selectors.some(isCanvas) ? 'canvas' : isPage && 'page';
      if (depth) yield* clue(depth, at, read(declared[1]!, file, true));
    }
  }
}

const isPage = (path: string) => /\.html?$/i.test(path);

/** A page is a game of its own. Other files go by the nearest folder that has a clue. */
function cluesFor(path: string, clues: readonly Clue[]): readonly Clue[] {
  if (isPage(path)) return clues.filter(({ file }) => file.path === path);
  const folders = path.split('/').slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const folder = `${folders.slice(0, depth).join('/')}/`;
    const near = clues.filter(({ file }) => file.path.startsWith(folder));
    if (near.length > 0) return near;
  }
  return clues;
}

/** The commonest colour at the depth nearest to the sprites. Where as many cannot be told, there is none. */
function likeliest(clues: readonly Clue[]): Background | undefined {
  const nearest = DEPTHS.find((depth) => clues.some((clue) => clue.depth === depth));
  const among = clues.filter(({ depth }) => depth === nearest);
  const votes = new Map<Colour | undefined, number>([[undefined, 0]]);
  for (const { colour } of among) votes.set(colour, (votes.get(colour) ?? 0) + 1);
  const [colour] = [...votes].sort((a, b) => b[1] - a[1])[0]!;
  if (!colour) return undefined;
  const { file, at } = among.find((clue) => clue.colour === colour)!;
  return { colour, path: file.path, line: file.text.slice(0, at).split('\n').length };
}

/**
 * Guesses what each file's sprites are drawn on, from fills of the whole canvas and from a canvas's
 * or page's style. It goes by the text alone, so it serves only as a default for the preview.
 */
export function guessBackgrounds(files: readonly SourceFile[]): Backgrounds {
  const played = files.filter(({ path }) => !isTestPath(path));
  const read = colourReader(played);
  const clues = played.flatMap((file) => [...cluesIn(file, read)]);
  const known = new Map<string, Background | undefined>();
  return (path) => {
    if (!known.has(path)) known.set(path, likeliest(cluesFor(path, clues)));
    return known.get(path);
  };
}
