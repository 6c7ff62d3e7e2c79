import { pathsFor } from '../syntax/imports.ts';
import type { Parsed } from '../syntax/parsed.ts';
import { namesDeclared } from './patterns.ts';

/** What a script asks of the other files. */
export type Request =
  | { readonly specifier: string; readonly importer: string }
  /** A global name, or `.name` for a member that some script adds to a namespace. */
  | { readonly name: string };

interface Globals {
  readonly gives: ReadonlySet<string>;
  /** The members of namespaces that it reads and does not assign. */
  readonly takes: readonly string[];
}

/** `window.PAL` or `Game.PAL`, and the sign if it is being assigned. */
const MEMBER = /\b(?:(window|globalThis|self)|[A-Z][\w$]{0,60})\.([A-Za-z_$][\w$]*)( *=(?!=))?/g;

const known = new WeakMap<Parsed, Globals>();

function findGlobals({ tree, script }: Parsed): Globals {
  const statements = tree?.children ?? [];
  const isModule = statements.some(({ type }) => /^(Im|Ex)portDeclaration$/.test(type));
  const gives = new Set(isModule ? [] : statements.flatMap((each) => namesDeclared(each, script)));
  const read = new Set<string>();
  for (const [, globalObject, name, sign] of tree ? script.matchAll(MEMBER) : []) {
    if (isModule && !globalObject) continue;
    (sign ? gives : read).add(`.${name}`);
    if (globalObject) (sign ? gives : read).add(name!);
  }
  return { gives, takes: [...read].filter((name) => !gives.has(name)) };
}

export function globalsOf(file: Parsed): Globals {
  if (!known.has(file)) known.set(file, findGlobals(file));
  return known.get(file)!;
}

/** Tells which of the files that are read together an import or a global name leads to. */
export class Directory {
  readonly #files: ReadonlyMap<string, Parsed>;
  #declarers: Map<string, Parsed> | undefined;

  constructor(files: ReadonlyMap<string, Parsed>) {
    this.#files = files;
  }

  find(request: Request): Parsed | undefined {
    if ('name' in request) return (this.#declarers ??= this.#indexGlobals()).get(request.name);
    return pathsFor(request.specifier, request.importer)
      .map((path) => this.#files.get(path))
      .find((file) => file?.tree);
  }

  #indexGlobals(): Map<string, Parsed> {
    const declarers = new Map<string, Parsed>();
    for (const file of this.#files.values()) {
      for (const name of globalsOf(file).gives) if (!declarers.has(name)) declarers.set(name, file);
    }
    return declarers;
  }
}
