import type { Span } from '../origin.ts';
import type { Node } from '../syntax/tree.ts';
import type { Item, List, Place, Sightings, Table, Value } from '../values/value.ts';
import type { Budget } from './budget.ts';

export interface Scope {
  readonly variables: Map<string, Value>;
  readonly parent?: Scope;
}

/** How a statement ended, when it did not just run on. */
export type Exit = { readonly returned: Value } | 'break' | 'continue' | undefined;

/** One file being evaluated. The parts of the evaluator reach each other through it. */
export interface Script {
  readonly sightings: Sightings;
  readonly budget: Budget;
  readonly exports: Table;
  readonly evaluate: (node: Node | undefined, context: Context) => Value;
  readonly execute: (node: Node | undefined, context: Context) => Exit;
  /** The exports of a file among those given. */
  load(specifier: string): Value;
  /** A name that no enclosing scope declares. */
  global(name: string): Value | undefined;
  /** Nodes that have been evaluated at least once. */
  readonly visited: Set<Node>;
  /** Functions and branches that were passed over, each with a way to look inside it later. */
  readonly skipped: Map<Node, () => void>;
}

export interface Context {
  readonly script: Script;
  readonly scope: Scope;
  readonly place?: Place;
  /** This code may never run, or may run many times, so it must not overwrite what is known. */
  readonly unsure: boolean;
  /** Inside a function that was handed rows, whose local names say nothing about the sprite. */
  readonly inHelper: boolean;
}

export const sourceOf = ({ from, to }: Span, { script }: Context) =>
  script.sightings.code.slice(from, to);

export function named(context: Context, name: string | number): Context {
  const { script, scope, unsure, inHelper } = context;
  return { script, scope, unsure, inHelper, place: { name, parent: context.place } };
}

export function inNewScope(context: Context): Context {
  return { ...context, scope: { variables: new Map(), parent: context.scope } };
}

export const unsurely = (context: Context): Context => ({ ...context, unsure: true });

export function scopeDeclaring(name: string, innermost: Scope): Scope | undefined {
  let scope: Scope | undefined = innermost;
  while (scope && !scope.variables.has(name)) scope = scope.parent;
  return scope;
}

/**
 * Sprites also hide in code that is not reached, so it is looked at once everything else is done.
 */
export function skip(node: Node | undefined, { script }: Context, look: () => void): void {
  if (node && !script.visited.has(node) && !script.skipped.has(node))
    script.skipped.set(node, look);
}

/**
 * Follows the branch that `truth` picks. If that is not known, looks through both and gives
 * nothing.
 */
export function takeBranch<Result>(
  truth: boolean | undefined,
  [whenTrue, whenFalse]: readonly (Node | undefined)[],
  follow: (node: Node | undefined, context: Context) => Result,
  context: Context,
): Result | undefined {
  if (truth === undefined) {
    follow(whenTrue, unsurely(context));
    follow(whenFalse, unsurely(context));
    return undefined;
  }
  const [taken, other] = truth ? [whenTrue, whenFalse] : [whenFalse, whenTrue];
  if (taken) context.script.visited.add(taken);
  skip(other, context, () => follow(other, unsurely(context)));
  return follow(taken, context);
}

export function computedList(items: Item[], span: Span, { place }: Context): List {
  return { kind: 'list', items, span, place, form: 'computed' };
}

export function newTable(span: Span, place?: Place, form: Table['form'] = 'table'): Table {
  return { kind: 'table', entries: new Map(), span, place, form };
}

const DRAWING = /fillRect|fillStyle|ImageData|drawImage|getContext|setPixel|drawRect|<rect/;

/** Code that paints gives no rows back, and following its loops would cost a step a pixel. */
export const draws = (source: string) => DRAWING.test(source);
