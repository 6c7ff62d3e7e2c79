import { byteIn } from '../../encodings/bits/bytes.ts';
import type { NotedFile } from '../notation.ts';
import { CSource, lastName, type Mention } from './source.ts';

/** A bitmap is followed through so many tables, variables and parameters. */
const MOST_STEPS = 3;

export interface Use extends Mention {
  readonly source: CSource;
  /** It names the array itself, and not something that may hold it. */
  readonly isDirect: boolean;
}

/** A file, and the others that it is compiled with. */
export class Sketch {
  readonly own: CSource;
  readonly #all: readonly CSource[];
  readonly #likes = new Map<string, number | undefined>();
  #includes: readonly string[] | undefined;

  constructor(file: NotedFile, related: readonly NotedFile[]) {
    this.own = CSource.of(file);
    this.#all = [file, ...related].map((each) => CSource.of(each));
  }

  /** The first row whose sign is among the file's own includes, or else among any of the others'. */
  library<Row extends { readonly sign: RegExp }>(rows: readonly Row[]): Row | undefined {
    const among = (names: readonly string[]) =>
      rows.find(({ sign }) => names.some((name) => sign.test(name)));
    this.#includes ??= [...new Set(this.#all.flatMap(({ includes }) => includes))];
    return among(this.own.includes) ?? among(this.#includes);
  }

  /** Where an array is handed over, directly first. A file with a namesake of its own means that one. */
  usesOf(name: string, mostSteps = MOST_STEPS): Use[] {
    const sources = this.#all.filter((source) => source === this.own || !source.arrayCalled(name));
    const steps = new Map([[name, 0]]);
    const uses: Use[] = [];
    for (const [each, step] of steps) {
      const mentions = sources.flatMap((source) =>
        (source.usage.mentions.get(each) ?? []).map((mention) => ({
          ...mention,
          source,
          isDirect: step === 0,
        })),
      );
      for (const mention of mentions) uses.push(mention);
      if (step === mostSteps) continue;
      const holders = sources.flatMap(({ usage }) => usage.holders.get(each) ?? []);
      const parameters = mentions.flatMap(({ group, at }) =>
        group.callee
          ? sources.flatMap(({ usage }) => usage.parameters.get(lastName(group.callee))?.[at] ?? [])
          : [],
      );
      for (const next of [...holders, ...parameters])
        if (!steps.has(next)) steps.set(next, step + 1);
    }
    return uses;
  }

  /** The value of the nearest constant whose name, in lower case and without underscores, is this. */
  constantLike(plain: string): number | undefined {
    if (!this.#likes.has(plain)) {
      const home = this.#all.find(({ plainConstants }) => plainConstants.has(plain));
      this.#likes.set(plain, this.numberOf(home?.plainConstants.get(plain)));
    }
    return this.#likes.get(plain);
  }

  /** The value of sums and products of whole numbers and constants, as `source` sees them. */
  numberOf(code: string | undefined, source = this.own, depth = 0): number | undefined {
    if (!code || code.length > 200 || depth > 6) return undefined;
    const tokens: string[] =
      code.replace(/\w+::|\((?:u?int\d*(?:_t)?|byte)\)/g, '').match(/\w+|\S/g) ?? [];
    const factor = (): number => {
      const token = tokens.shift() ?? '';
      if (token === '(') {
        const inner = sum();
        return tokens.shift() === ')' ? inner : NaN;
      }
      if (/^\d/.test(token)) return Number(token.replace(/[ul]+$/i, ''));
      const home = [source, ...this.#all].find(({ usage }) => usage.constants.has(token));
      return (
        byteIn(token) ?? this.numberOf(home?.usage.constants.get(token), home, depth + 1) ?? NaN
      );
    };
    const product = (): number => {
      let value = factor();
      while (tokens[0] === '*' || tokens[0] === '/')
        value = tokens.shift() === '*' ? value * factor() : Math.trunc(value / factor());
      return value;
    };
    const sum = (): number => {
      let value = product();
      while (tokens[0] === '+' || tokens[0] === '-')
        value += (tokens.shift() === '+' ? 1 : -1) * product();
      return value;
    };
    const value = sum();
    return tokens.length === 0 && Number.isInteger(value) ? value : undefined;
  }
}
