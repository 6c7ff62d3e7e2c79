import type { Parsed } from '../syntax/parsed.ts';
import type { Node } from '../syntax/tree.ts';
import {
  newSightings,
  NOTHING,
  type Sightings,
  type Table,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { Budget } from './budget.ts';
import { newTable, type Script } from './context.ts';
import { globalsOf, type Request } from './directory.ts';
import { evaluateExpression } from './expressions.ts';
import { executeStatement } from './statements.ts';

const GLOBAL_OBJECTS = new Set(['window', 'globalThis', 'self']);

export interface Outcome {
  readonly sightings: Sightings;
  /** How many of its values the top level made; the rest were in code that nothing reached. */
  readonly reached: number;
  /** The other files that it used, as far as it used them. */
  readonly loaded: readonly Sightings[];
}

/**
 * Evaluates one JavaScript or TypeScript file without running it. Of the files that it uses, only
 * the top level is evaluated, and into values of this program's own: so no file's result depends
 * on what some other file does to a module that they share.
 */
export class Program {
  readonly #find: (request: Request) => Parsed | undefined;
  readonly #scripts = new Map<Parsed, Script>();
  readonly #globalObject = newTable({ file: '', from: 0, to: 0 });
  readonly #nesting = { depth: 0 };

  /** `find` gives only files that have a tree, as must be the one that is evaluated. */
  constructor(find: (request: Request) => Parsed | undefined = () => undefined) {
    this.#find = find;
  }

  evaluate(file: Parsed): Outcome {
    const { sightings, skipped, visited } = this.#start(file);
    const reached = sightings.values.size;
    for (const [node, look] of skipped) if (!visited.has(node)) look();
    const loaded = Array.from(this.#scripts.values(), (script) => script.sightings).slice(1);
    return { sightings, reached, loaded };
  }

  #start(file: Parsed): Script {
    const started = this.#scripts.get(file);
    if (started) return started;
    const script = this.#newScript(file, file.tree!);
    this.#scripts.set(file, script);
    if (!script.budget.enter()) return script;
    for (const name of globalsOf(file).takes) {
      // `window.NAME` also reaches what a script declares with `var`.
      const value = this.#declared(name);
      if (value) this.#globalObject.entries.set(name, { value });
    }
    script.budget.leave();

    const scope = { variables: script.sightings.variables };
    script.execute(file.tree, { script, scope, unsure: false, inHelper: false });
    if (file.path.endsWith('.json')) {
      const value = [...script.sightings.values].at(-1) ?? UNKNOWN;
      script.exports.entries.set('default', { value });
    }
    return script;
  }

  #load(specifier: string, { path, imports }: Sightings): Value {
    const file = this.#find({ specifier, importer: path });
    if (!file) return UNKNOWN;
    if (!imports.includes(file.path)) imports.push(file.path);
    return this.#start(file).global('exports') ?? UNKNOWN;
  }

  #declared(name: string): Value | undefined {
    const declarer = this.#find({ name });
    return declarer && this.#start(declarer).sightings.variables.get(name);
  }

  #global(name: string, commonJs: Table): Value | undefined {
    if (name === 'undefined') return NOTHING;
    if (name === 'module') return commonJs;
    if (name === 'exports') return commonJs.entries.get('exports')?.value;
    if (GLOBAL_OBJECTS.has(name)) return this.#globalObject;
    return this.#declared(name) ?? this.#globalObject.entries.get(name)?.value;
  }

  #newScript({ path, script: code, note }: Parsed, tree: Node): Script {
    const sightings = { ...newSightings(path, code), fragmentNote: note };
    const budget = new Budget(code.length, this.#nesting);
    const exports = newTable(tree);
    const commonJs = newTable(tree);
    commonJs.entries.set('exports', { value: exports });
    return {
      sightings,
      budget,
      exports,
      visited: new Set(),
      skipped: new Map(),
      load: (specifier) => this.#load(specifier, sightings),
      global: (name) => this.#global(name, commonJs),
      evaluate(node, context) {
        if (!node || !budget.enter()) return UNKNOWN;
        const value = evaluateExpression(node, context);
        budget.leave();
        return value;
      },
      execute(node, context) {
        if (!node || !budget.enter()) return undefined;
        const exit = executeStatement(node, context);
        budget.leave();
        return exit;
      },
    };
  }
}
