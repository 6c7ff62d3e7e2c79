import type { Node } from '../../syntax/tree.ts';
import type { Script } from '../script.ts';
import { Scope } from '../values.ts';
import {
  type Context,
  ENDS,
  type Evaluate,
  type Execute,
  type GuestCompiler,
  Names,
} from './context.ts';
import { compileExpression } from './expressions.ts';
import { hoist } from './functions.ts';
import { declareImports } from './modules.ts';
import { compileStatement, compileStatements } from './statements.ts';
import { writeVariable } from './variables.ts';

/** What is nested deeper is unknown. */
const DEEPEST = 300;

function expression(node: Node | undefined, context: Context): Evaluate {
  const { meter, m } = context;
  if (!node) return () => undefined;
  if (meter.depth > DEEPEST) return () => m.newUnknown();
  const { depth } = meter;
  meter.depth++;
  meter.weight++;
  const evaluate = context.guest?.expression(node, context) ?? compileExpression(node, context);
  meter.depth = depth;
  return evaluate;
}

/** A statement pays for its own nodes each time that it runs. Those inside it pay for theirs. */
function statement(node: Node | undefined, context: Context): Execute {
  const { meter, m } = context;
  if (!node || meter.depth > DEEPEST) return () => ENDS.normally;
  const { weight: outer, depth } = meter;
  meter.weight = 0;
  meter.depth++;
  const execute = context.guest?.statement(node, context) ?? compileStatement(node, context);
  const { weight } = meter;
  meter.weight = outer;
  meter.depth = depth;
  if (weight === 0) return execute;
  return (scope) => {
    m.spend(weight);
    return execute(scope);
  };
}

/**
 * Turns a file's tree into closures, and gives one for each statement of its top level. A function's
 * body is compiled when it is first called. `given` are variables that the file starts with.
 */
export function compileScript(
  tree: Node,
  script: Script,
  given: ReadonlyMap<string, Scope['variables'][number]>,
  guest?: GuestCompiler,
): (() => unknown)[] {
  const names = new Names();
  const context = {
    m: script.m,
    script,
    names,
    guest,
    meter: { weight: 0, depth: 0 },
    expression,
    statement,
  };
  const scope = (names.frame.home.last = new Scope(0, undefined));
  for (const [name, value] of given) {
    names.declare(name);
    writeVariable(name, context)(scope, value);
  }
  names.isGlobal = !script.isModule;
  for (const node of tree.children)
    if (node.type === 'ImportDeclaration') declareImports(node, context);
  hoist(tree, context);
  while (scope.variables.length < names.frame.size) scope.variables.push(undefined);
  const { hoisted, statements } = compileStatements(tree.children, context);
  return [...hoisted, ...statements].map((execute) => () => execute(scope));
}
