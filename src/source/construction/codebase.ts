import { Refusal } from '../../model/refusal.ts';
import { languageOf } from '../languages/languages.ts';
import { unquoted } from '../languages/quoting.ts';
import type { Span } from '../origin.ts';
import { type Outline, outlineOf } from '../parsing/outline.ts';
import { type Parsed, parseFile } from '../parsing/parsed.ts';
import { tokensIn } from '../patch/brackets.ts';
import { linesAround } from '../patch/layout.ts';
import { contains } from '../patch/patch.ts';
import { withLineFeeds } from '../patch/line-ends.ts';
import { Directory } from '../programs/directory.ts';
import type { FileReading, FoundSprite } from '../reading.ts';
import type { Sources } from '../sources.ts';
import { positionsIn } from '../syntax/lines.ts';
import type { Node } from '../syntax/tree.ts';
import { plainTree } from './plain-tree.ts';

/** A node and those around it, innermost first. */
export type Path = readonly [Node, ...Node[]];

/** A place in the code, for people. */
export interface CodePlace {
  readonly path: string;
  readonly line: number;
  /** Its line, or the part of a long line around it. */
  readonly code: string;
}

/** Where a word stands as a whole name or a whole string. */
export interface Mentions {
  readonly paths: readonly Path[];
  /** In TypeScript's types, which the tree leaves out. */
  readonly inTypes: readonly Span[];
  /** In the attributes and templates of a page or component. */
  readonly inMarkup: readonly Span[];
  /** Within longer strings and patterns. */
  readonly inText: readonly Span[];
}

const EXCERPT = 50;

export const isString = ({ type, children }: Node): boolean =>
  type === 'String' ||
  type === 'JSXAttributeValue' ||
  (type === 'TemplateString' && children.length === 0);

export const escapedPattern = (text: string): string => text.replace(/[^\w\s]/g, '\\$&');

const isInMarkupCode = (text: string, at: number) =>
  /(=\s*"[^"]*|=\s*'[^']*|\{[^}]*)$/.test(
    text.slice(Math.max(text.lastIndexOf('>', at), at - 300, 0), at),
  );

/** The code of one game, for the edits that go beyond a sprite's own cells and colours. */
export class Codebase {
  readonly sources: Sources;
  readonly readings: readonly FileReading[];
  readonly paths: readonly string[];
  readonly #texts = new Map<string, string>();
  readonly #outlines = new Map<string, Outline>();
  readonly #parsed = new Map<string, Parsed & { tree: Node }>();
  readonly #mentions = new Map<string, Mentions>();
  #directory: Directory | undefined;

  /** Takes the files that are interpreted with the one at `path`, and those that it may load as it runs. */
  constructor(sources: Sources, path: string) {
    this.sources = sources;
    this.readings = sources.readWith(new Map(), path);
    const own = languageOf(path);
    const mayLoad = (other: string) =>
      own.role === 'plain'
        ? languageOf(other) === own
        : languageOf(other).role === 'data' && !/(^|\/)(package|[jt]sconfig)[^/]*$/.test(other);
    this.paths = [
      ...new Set([...this.readings.map((each) => each.path), ...sources.paths.filter(mayLoad)]),
    ];
  }

  get sprites(): FoundSprite[] {
    return this.readings.flatMap(({ sprites }) => sprites);
  }

  get directory(): Directory {
    return (this.#directory ??= new Directory(
      new Map(this.paths.map((path) => [path, this.outlineOf(path)])),
    ));
  }

  /** As a `Patch` shows it. */
  textOf(path: string): string {
    if (!this.#texts.has(path)) this.#texts.set(path, withLineFeeds(this.sources.textOf(path)));
    return this.#texts.get(path)!;
  }

  read({ file, from, to }: Span): string {
    return this.outlineOf(file).code.slice(from, to);
  }

  /** What a name, a key or a string says. */
  wordOf(node: Node): string {
    return isString(node) ? unquoted(this.read(node)) : this.read(node);
  }

  outlineOf(path: string): Outline {
    if (!this.#outlines.has(path))
      this.#outlines.set(path, outlineOf({ path, text: this.textOf(path) }));
    return this.#outlines.get(path)!;
  }

  parse(path: string): Parsed & { tree: Node } {
    if (!this.#parsed.has(path)) {
      const file = parseFile(this.outlineOf(path));
      const tree = (!file.guest && file.tree) || plainTree(path, file.text);
      this.#parsed.set(path, { ...file, tree });
    }
    return this.#parsed.get(path)!;
  }

  pathTo(span: Span): Path {
    const path: [Node, ...Node[]] = [this.parse(span.file).tree];
    for (let next = childAround(path[0], span); next; next = childAround(next, span))
      path.unshift(next);
    return path;
  }

  mentionsOf(word: string): Mentions {
    if (!this.#mentions.has(word)) this.#mentions.set(word, this.#search(word));
    return this.#mentions.get(word)!;
  }

  /** Where a pattern matches the code, and what its first group holds. */
  *matches(pattern: RegExp): Generator<{ span: Span; group: string }> {
    for (const file of this.paths)
      for (const { 0: whole, 1: group = '', index } of this.outlineOf(file).code.matchAll(pattern))
        yield { span: { file, from: index, to: index + whole.length }, group };
  }

  placeOf(span: Span): CodePlace {
    const { text, templateAt = 0 } = this.outlineOf(span.file);
    const from = span.from < text.length ? span.from : templateAt;
    const line = linesAround(text, { ...span, from, to: from });
    const [start, end] = [Math.max(line.from, from - EXCERPT), Math.min(line.to, from + EXCERPT)];
    const code = text.slice(start, end).trim();
    return {
      path: span.file,
      line: positionsIn(text)(from).line,
      code: (start > line.from ? '…' : '') + code + (end < line.to ? '…' : ''),
    };
  }

  /** A refusal that shows its place. */
  refusal(cause: string, span: Span): Refusal {
    const { path, line, code } = this.placeOf(span);
    return new Refusal(`${cause} Nothing was changed. See ${path}:${line}: ${code}`);
  }

  #search(word: string): Mentions {
    const found = {
      paths: [] as Path[],
      inTypes: [] as Span[],
      inMarkup: [] as Span[],
      inText: [] as Span[],
    };
    const pattern = new RegExp(String.raw`(?<![\w$])${escapedPattern(word)}(?![\w$])`, 'g');
    for (const file of word ? this.paths : []) {
      const text = this.textOf(file);
      for (const { index: from } of text.matchAll(pattern)) {
        const span = { file, from, to: from + word.length };
        if (this.read(span) !== word) {
          if (isInMarkupCode(text, from)) found.inMarkup.push(span);
          continue;
        }
        const path = this.pathTo(span);
        const [node] = path;
        if (node.children.length === 0 && this.wordOf(node) === word) found.paths.push(path);
        else if (/String$|^RegExp$/.test(node.type)) found.inText.push(span);
        else if (!node.type.startsWith('JSX') && isWholeToken(text, node, span))
          found.inTypes.push(span);
      }
    }
    return found;
  }
}

function childAround({ children }: Node, span: Span): Node | undefined {
  let [low, high] = [0, children.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (children[middle]!.from <= span.from) low = middle + 1;
    else high = middle;
  }
  const child = children[low - 1];
  return child && contains(child, span) ? child : undefined;
}

/** Of a span between the children of a node: whether it is in no comment, and no mere part of a string. */
function isWholeToken(text: string, parent: Node, span: Span): boolean {
  const from = parent.children.findLast(({ to }) => to <= span.from)?.to ?? parent.from;
  const last = [...tokensIn(text, { ...span, from })].at(-1);
  if (!last || last.at + last.token.length < span.to) return false;
  return !/^['"`]/.test(last.token) || last.token.length === span.to - span.from + 2;
}
