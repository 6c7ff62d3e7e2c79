import { pathsFor } from '../syntax/imports.ts';
import { dropTitle, openerFor, type Prepared } from '../syntax/prepare.ts';
import { type Node, parseScript } from '../syntax/tree.ts';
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
import { evaluateExpression } from './expressions.ts';
import { namesDeclared } from './patterns.ts';
import { executeStatement } from './statements.ts';

interface Unit {
  readonly script: Script;
  readonly tree: Node;
  isStarted: boolean;
}

const GLOBAL_ASSIGNMENT = /\b(?:window|globalThis|self)\.(\w+) *=(?!=)/g;
const GLOBAL_OBJECTS = new Set(['window', 'globalThis', 'self']);

/** Evaluates JavaScript and TypeScript files together, each once, without running any of them. */
export class Program {
  readonly #units = new Map<string, Unit>();
  /** Which script without imports or exports declares each global name. */
  readonly #declarers = new Map<string, Unit>();
  readonly #globalObject = newTable({ file: '', from: 0, to: 0 });
  readonly #nesting = { depth: 0 };

  constructor(files: readonly Prepared[]) {
    for (const { path, dialect, isLoose, ...file } of files) {
      if (dialect === 'plain') continue;
      const code = isLoose ? dropTitle(file.code) : file.code;
      const { opener, note } = openerFor(code);
      const tree = parseScript(path, code, dialect, opener);
      if (!tree) continue;
      const unit = { script: this.#newScript(path, code, tree), tree, isStarted: false };
      unit.script.sightings.fragmentNote = note;
      this.#units.set(path, unit);
      for (const [, name] of code.matchAll(GLOBAL_ASSIGNMENT)) this.#declarers.set(name!, unit);
      if (tree.children.some(({ type }) => /^(Im|Ex)portDeclaration$/.test(type))) continue;
      for (const name of tree.children.flatMap((statement) => namesDeclared(statement, code))) {
        if (!this.#declarers.has(name)) this.#declarers.set(name, unit);
      }
    }
  }

  /** What each file holds, by path. Files in other languages, or beyond parsing, are left out. */
  evaluate(): Map<string, Sightings> {
    for (const unit of this.#units.values()) this.#start(unit);
    for (const { script } of this.#units.values()) {
      for (const [node, look] of script.skipped) if (!script.visited.has(node)) look();
    }
    return new Map(Array.from(this.#units, ([path, { script }]) => [path, script.sightings]));
  }

  #start(unit: Unit): void {
    if (unit.isStarted) return;
    unit.isStarted = true;
    const { script, tree } = unit;
    const scope = { variables: script.sightings.variables };
    script.execute(tree, { script, scope, unsure: false, inHelper: false });
    if (!tree.file.endsWith('.json')) return;
    const value = [...script.sightings.values].at(-1) ?? UNKNOWN;
    script.exports.entries.set('default', { value });
  }

  #load(specifier: string, { path, imports }: Sightings): Value {
    const found = pathsFor(specifier, path).find((candidate) => this.#units.has(candidate));
    if (found === undefined) return UNKNOWN;
    const unit = this.#units.get(found)!;
    if (!imports.includes(found)) imports.push(found);
    this.#start(unit);
    return unit.script.global('exports') ?? UNKNOWN;
  }

  #global(name: string, commonJs: Table): Value | undefined {
    if (name === 'undefined') return NOTHING;
    if (name === 'module') return commonJs;
    if (name === 'exports') return commonJs.entries.get('exports')?.value;
    if (GLOBAL_OBJECTS.has(name)) return this.#globalObject;
    const declarer = this.#declarers.get(name);
    if (declarer) this.#start(declarer);
    return (
      declarer?.script.sightings.variables.get(name) ?? this.#globalObject.entries.get(name)?.value
    );
  }

  #newScript(path: string, code: string, tree: Node): Script {
    const sightings = newSightings(path, code);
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
