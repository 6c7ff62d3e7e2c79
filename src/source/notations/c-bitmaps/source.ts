import type { Span } from '../../origin.ts';
import type { NotedFile } from '../notation.ts';
import { arraysIn, type ByteArray, spaces, without } from './arrays.ts';

/** The arguments of a call, or the members of a list in braces, which has no callee. */
export interface Group {
  /** With what it is called on: `u8g2.drawXBM`. */
  readonly callee: string;
  readonly args: readonly string[];
  readonly span: Span;
}

export interface Mention {
  readonly group: Group;
  readonly at: number;
}

/** What the code does with its names. Scopes are not followed. */
interface Usage {
  readonly mentions: ReadonlyMap<string, readonly Mention[]>;
  /** The variables and tables that each name is put in. */
  readonly holders: ReadonlyMap<string, readonly string[]>;
  readonly parameters: ReadonlyMap<string, readonly string[]>;
  /** The code of each name's first value. */
  readonly constants: ReadonlyMap<string, string>;
}

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[^])*"|'(?:[^'\\\n]|\\.){1,4}'/g;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<](?:[^">\n]*[/\\])?([^">\n/\\]+)/gm;
const DEFINE = /^[ \t]*#[ \t]*define[ \t]+(\w+)[ \t]+(\S.*)/gm;
const CONSTANT = /\b([A-Za-z_]\w*)\s*=(?!=)\s*([\w\s+\-*/():]{1,80})(?=[,;}])/g;
const ASSIGNMENT = /\b([A-Za-z_]\w*)\b\s*(?:\[[^[\]]{0,80}\]\s*)*(?:\w*PROGMEM\s*)?=(?!=)([^;]*)/g;
const CALLEE = /\b(?:\w+(?:\.|->|::))?[A-Za-z_]\w*(?=\s*$)/;
const NOT_CALLED = /^(if|while|for|switch|return|sizeof)$/;
/** A longer argument is a block or a whole table. */
const LONGEST_ARGUMENT = 160;

/** The names that an expression may have the value of, so not those in its subscripts. */
export const namesIn = (code: string): string[] =>
  code.replace(/\[[^[\]]*\]/g, ' ').match(/\b[A-Za-z_]\w*/g) ?? [];

export const lastName = (callee: string): string => /\w*$/.exec(callee)![0];

function add<Value>(map: Map<string, Value[]>, key: string, value: Value): void {
  if (!map.get(key)?.push(value)) map.set(key, [value]);
}

function groupsIn(file: string, code: string): Group[] {
  const groups: Group[] = [];
  const open: { from: number; cuts: number[] }[] = [];
  for (const { 0: sign, index } of code.matchAll(/[(){},]/g)) {
    if (sign === '(' || sign === '{') open.push({ from: index, cuts: [index] });
    else open.at(-1)?.cuts.push(index);
    if (sign !== ')' && sign !== '}') continue;
    const { from, cuts } = open.pop() ?? { from: index, cuts: [] };
    const args = cuts
      .slice(1)
      .map((to, at) => (to - cuts[at]! > 2000 ? '' : code.slice(cuts[at]! + 1, to).trim()));
    const before = sign === ')' ? code.slice(Math.max(0, from - 60), from) : '';
    // In `Icon wifi(13, 10, bits)`, the type says more than the variable.
    const type = /\b(?!return\b|else\b)(\w+)[ \t]+\w+\s*$/.exec(before)?.[1];
    const callee = [type, CALLEE.exec(before)?.[0]].filter(Boolean).join(' ');
    if (!NOT_CALLED.test(lastName(callee)) && !args.some((arg) => arg.includes(';')))
      groups.push({ callee, args, span: { file, from, to: index + 1 } });
  }
  return groups;
}

function usageIn(file: string, code: string): Usage {
  const [mentions, holders] = [new Map<string, Mention[]>(), new Map<string, string[]>()];
  const parameters = new Map<string, string[]>();
  for (const group of groupsIn(file, code)) {
    const { callee, args, span } = group;
    if (callee && /^\s*(const\s*)?[{:]/.test(code.slice(span.to, span.to + 40)))
      parameters.set(
        lastName(callee),
        args.map((arg) => namesIn(arg.split('=')[0]!).at(-1) ?? ''),
      );
    else
      args.forEach((arg, at) => {
        if (arg.length <= LONGEST_ARGUMENT)
          for (const name of namesIn(arg)) add(mentions, name, { group, at });
      });
  }
  for (const [, holder, value] of code.matchAll(ASSIGNMENT))
    for (const name of new Set(namesIn(value!))) add(holders, name, holder!);
  const defined = [...code.matchAll(DEFINE), ...code.matchAll(CONSTANT)];
  const constants = new Map(defined.toReversed().map(([, name, value]) => [name!, value!.trim()]));
  return { mentions, holders, parameters, constants };
}

/** One file of C or C++. Each part is worked out when it is first asked for. */
export class CSource {
  static readonly #known = new WeakMap<NotedFile, CSource>();
  readonly file: NotedFile;
  #includes: readonly string[] | undefined;
  #bare: string | undefined;
  #declared: ReturnType<typeof arraysIn> | undefined;
  #usage: Usage | undefined;
  #plainConstants: ReadonlyMap<string, string> | undefined;

  private constructor(file: NotedFile) {
    this.file = file;
  }

  static of(file: NotedFile): CSource {
    if (!CSource.#known.has(file)) CSource.#known.set(file, new CSource(file));
    return CSource.#known.get(file)!;
  }

  /** File names, without their folders. */
  get includes(): readonly string[] {
    return (this.#includes ??= Array.from(this.file.code.matchAll(INCLUDE), (match) => match[1]!));
  }

  /** With spaces for its comments and strings. */
  get bare(): string {
    return (this.#bare ??= this.file.code.replace(COMMENT_OR_STRING, spaces));
  }

  get declared(): ReturnType<typeof arraysIn> {
    return (this.#declared ??= arraysIn(this.file.path, this.bare));
  }

  get usage(): Usage {
    return (this.#usage ??= usageIn(this.file.path, without(this.declared.arrays, this.bare)));
  }

  /** Its constants, by their names in lower case and without underscores. */
  get plainConstants(): ReadonlyMap<string, string> {
    return (this.#plainConstants ??= new Map(
      [...this.usage.constants]
        .toReversed()
        .map(([name, value]) => [name.toLowerCase().replaceAll('_', ''), value]),
    ));
  }

  arrayCalled(name: string): ByteArray | undefined {
    return this.declared.arrays.find((array) => array.name === name);
  }

  /** The comments between the statement before an array and its first byte, nearest first. */
  commentsOn({ at, spans }: ByteArray): { text: string; span: Span }[] {
    // A comment on the line of the statement before is that statement's.
    const end = this.bare.lastIndexOf(';', at);
    const from = Math.max(
      end < 0 ? 0 : Math.min(at, this.bare.indexOf('\n', end) >>> 0),
      at - 1000,
    );
    const comments = this.file.code.slice(from, spans[0]!.from).matchAll(COMMENT_OR_STRING);
    return Array.from(comments, ({ 0: text, index }) => ({
      text,
      span: { file: this.file.path, from: from + index, to: from + index + text.length },
    })).toReversed();
  }
}
