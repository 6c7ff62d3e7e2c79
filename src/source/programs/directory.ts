import { languageOf } from '../languages/languages.ts';
import { tally } from '../tally.ts';
import { pathsFor } from '../syntax/imports.ts';
import type { Outline } from '../parsing/outline.ts';

/** A name that a script declares near the start of a line, or makes a member of `window` or of a namespace. */
const GIVEN =
  /(?:^[ \t]{0,4}|[;}])(?:const|let|var|(?:async )?function\*?|class) ([\w$]+)|^[ \t]*([A-Za-z_$][\w$]*) ?=(?![=>])|\b(?:window|globalThis|self|root|global)\.([\w$]+) *=(?!=)|\b[A-Z][\w$]{0,60}(\.[A-Za-z_$][\w$]*) *=(?!=)/gm;
const TAKEN =
  /\b(?:(?:window|globalThis|self)\.([\w$]+)|[A-Z][\w$]{0,60}(\.[A-Za-z_$][\w$]*))\b(?! *=(?!=))/g;

/** `@/art`, `~/art`, `$lib/art` and `scripts/art.js` start from a folder that a build tool knows. */
const ALIAS = /^(?:[@~#$][\w-]*\/|\/|(?=src\/|\w.*\/.*\.[jt]sx?$))/;

export const isPage = (path: string): boolean => languageOf(path).role === 'page';

/** A script that is longer than this, and shows no art, is a library. */
const LONGEST_GLUE = 200_000;

export const isLong = ({ code }: Outline): boolean => code.length > LONGEST_GLUE;

const isLibrary = (file: Outline) =>
  isLong(file) && file.signs.art.length === 0 && !file.signs.hasPainter;

function sharedLength(one: string, other: string): number {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return one.lastIndexOf('/', at - 1);
}

const given = new WeakMap<Outline, ReadonlySet<string>>();

function namesGivenBy(file: Outline): ReadonlySet<string> {
  if (!given.has(file))
    given.set(
      file,
      new Set(Array.from(file.code.matchAll(GIVEN), (match) => match.slice(1).find(Boolean)!)),
    );
  return given.get(file)!;
}

/** Tells which of the files that are read together an import or a global name leads to. */
export class Directory {
  readonly files: ReadonlyMap<string, Outline>;
  #declarers: Map<string, Outline[]> | undefined;

  /** Takes the files that are JavaScript or hold some. */
  constructor(files: ReadonlyMap<string, Outline>) {
    this.files = files;
  }

  imported(specifier: string, importer: string): Outline | undefined {
    const find = (relative: string) =>
      pathsFor(relative, importer)
        .map((path) => this.files.get(path))
        .find(Boolean);
    if (specifier.startsWith('.')) return find(specifier);
    if (!ALIAS.test(specifier)) return undefined;
    const rest = specifier.replace(ALIAS, '');
    const inner = /^[@~#$]([\w-]*)\//.exec(specifier)?.[1] ?? '';
    for (let up = './'; up.length <= 2 + 3 * importer.split('/').length; up += '../')
      for (const folder of new Set([`${inner}/`, 'src/', ''])) {
        const found = find(up + folder + rest);
        if (found) return found;
      }
    return undefined;
  }

  /** The nearest script that gives a global name, or with a leading dot a member of some namespace. */
  declaring(name: string, user: string): Outline | undefined {
    const others =
      (this.#declarers ??= this.#index()).get(name)?.filter(({ path }) => path !== user) ?? [];
    return others.reduce<Outline | undefined>(
      (best, next) =>
        best && sharedLength(best.path, user) >= sharedLength(next.path, user) ? best : next,
      undefined,
    );
  }

  /** The scripts that must run before this one, for the members that it reads to be there. */
  before(file: Outline): Outline[] {
    const names = new Set(
      Array.from(file.code.matchAll(TAKEN), ([, global, member]) => global ?? member!),
    );
    return [...names].flatMap((name) =>
      namesGivenBy(file).has(name) ? [] : (this.declaring(name, file.path) ?? []),
    );
  }

  /** Whether most of these scripts declare a name that another does too, and so could not share a page. */
  areRivals(scripts: readonly Outline[]): boolean {
    const counts = tally(scripts.flatMap((file) => [...namesGivenBy(file)]));
    const rivals = scripts.filter((file) => {
      const names = [...namesGivenBy(file)];
      return names.filter((name) => counts.get(name)! > 1).length * 4 > names.length;
    });
    return rivals.length * 2 > scripts.length;
  }

  #index(): Map<string, Outline[]> {
    const declarers = new Map<string, Outline[]>();
    for (const file of this.files.values())
      for (const name of file.isModule || isPage(file.path) || isLibrary(file)
        ? []
        : namesGivenBy(file)) {
        if (!declarers.has(name)) declarers.set(name, []);
        declarers.get(name)!.push(file);
      }
    return declarers;
  }
}
