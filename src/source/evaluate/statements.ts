import { childOfType, type Node } from '../syntax/tree.ts';
import { keyOf, NOTHING, sight, truthOf, type Value } from '../values/value.ts';
import {
  type Context,
  type Exit,
  inNewScope,
  named,
  newTable,
  skip,
  sourceOf,
  takeBranch,
  unsurely,
} from './context.ts';
import { makeClass, makeFunction } from './functions.ts';
import { makeEnum } from './literals.ts';
import { executeFor } from './loops.ts';
import { executeExport, executeImport } from './modules.ts';
import { areEqual } from './operators.ts';
import { declareVariables } from './patterns.ts';

export function executeStatement(node: Node, context: Context): Exit {
  const { script } = context;
  const { children } = node;
  switch (node.type) {
    case 'Script':
      return executeAll(children, context);
    case 'Block':
      return executeAll(children, inNewScope(context));
    case 'VariableDeclaration':
      declareVariables(node, context);
      return undefined;
    case 'ExpressionStatement':
      sight(script.sightings, script.evaluate(children[0], context));
      return undefined;
    case 'ReturnStatement': {
      const returned = children[1] ? script.evaluate(children[1], context) : NOTHING;
      return { returned };
    }
    case 'BreakStatement':
      return 'break';
    case 'ContinueStatement':
      return 'continue';
    case 'IfStatement':
      return executeIf(node, context);
    case 'SwitchStatement':
      return executeSwitch(node, context);
    case 'ForStatement':
      return executeFor(node, context);
    case 'WhileStatement':
    case 'DoStatement':
    case 'CatchClause':
      for (const child of children) script.execute(child, unsurely(context));
      return undefined;
    case 'ImportDeclaration':
      return executeImport(node, context);
    case 'ExportDeclaration':
      return executeExport(node, context);
    case 'FunctionDeclaration':
      return undefined;
    case 'ClassDeclaration':
      declareNamed(node, makeClass, context);
      return undefined;
    case 'EnumDeclaration':
      declareNamed(node, makeEnum, context);
      return undefined;
    case 'TryStatement':
    case 'FinallyClause':
    case 'LabeledStatement':
    case 'NamespaceDeclaration':
      return executeAll(children, context);
    default:
      script.evaluate(node, context);
      return undefined;
  }
}

function declareNamed(
  node: Node,
  make: (node: Node, context: Context) => Value,
  context: Context,
): void {
  const nameNode = childOfType(node, 'VariableDefinition') ?? childOfType(node, 'TypeDefinition');
  const name = nameNode ? sourceOf(nameNode, context) : 'default';
  context.scope.variables.set(name, make(node, named(context, name)));
}

function executeAll(statements: readonly Node[], context: Context): Exit {
  for (const statement of statements) {
    const declared = statement.type === 'ExportDeclaration' ? statement.children.at(-1) : statement;
    if (declared?.type === 'FunctionDeclaration') declareNamed(declared, makeFunction, context);
  }
  for (const [at, statement] of statements.entries()) {
    const exit = context.script.execute(statement, context);
    if (!exit) continue;
    const rest = () =>
      statements.slice(at + 1).forEach((later) => context.script.execute(later, unsurely(context)));
    skip(statements[at + 1], context, rest);
    return exit;
  }
  return undefined;
}

function executeIf({ children: [, test, whenTrue, , whenFalse] }: Node, context: Context): Exit {
  const { script } = context;
  const truth = truthOf(script.evaluate(test, context));
  if (truth === undefined && test) {
    const whole = { ...test, to: (whenFalse ?? whenTrue ?? test).to };
    sightCases(ifCases(test, whenTrue, whenFalse), whole, context);
  }
  return takeBranch(truth, [whenTrue, whenFalse], script.execute, context);
}

type Case = readonly [label: Node | undefined, statement: Node | undefined];

/** `if (key === 'a') … else if (key === 'b') …` is a switch by another name. */
function ifCases(test?: Node, whenTrue?: Node, whenFalse?: Node): Case[] {
  const cases: Case[] = [];
  while (test?.children[0]?.children[1]?.type === 'CompareOp' && cases.length < 64) {
    cases.push([test.children[0].children[2], whenTrue]);
    [, test, whenTrue, , whenFalse] = whenFalse?.type === 'IfStatement' ? whenFalse.children : [];
  }
  return cases;
}

function executeSwitch(node: Node, context: Context): Exit {
  const { script } = context;
  const subject = script.evaluate(node.children[1], context);
  const body = childOfType(node, 'SwitchBody')?.children ?? [];
  const isLabel = ({ type }: Node) => type.endsWith('Label');
  if (!script.visited.has(node)) {
    script.visited.add(node);
    const cases: Case[] = [];
    let next: Node | undefined;
    for (const item of body.toReversed()) {
      if (!isLabel(item)) next = item;
      else cases.push([item.children[1], next]);
    }
    sightCases(cases.reverse(), node, context);
    for (const item of body) if (!isLabel(item)) script.execute(item, unsurely(context));
  }
  if (subject.kind === 'unknown') return undefined;
  const matches = (item: Node) =>
    item.type === 'CaseLabel' && areEqual(subject, script.evaluate(item.children[1], context));
  const matched = body.findIndex(matches);
  const start = matched < 0 ? body.findIndex(({ type }) => type === 'DefaultLabel') : matched;
  const exit =
    start < 0
      ? undefined
      : executeAll(
          body.slice(start).filter((item) => !isLabel(item)),
          context,
        );
  return exit === 'break' ? undefined : exit;
}

/** Records what each case returns or assigns as a table, which may turn out to be a palette. */
function sightCases(cases: readonly Case[], node: Node, context: Context): void {
  const { script } = context;
  if (cases.length < 2) return;
  const table = newTable(node, context.place, 'switch');
  for (const [label, statement] of cases) {
    const first = statement?.type === 'Block' ? statement.children[0] : statement;
    const expression = first?.children.at(-1);
    const result =
      expression?.type === 'AssignmentExpression' ? expression.children[2] : expression;
    if (!label || !result || !/^(String|Number)$/.test(label.type) || result.to - result.from > 60)
      continue;
    const key = keyOf(script.evaluate(label, context)) ?? '';
    table.entries.set(key, {
      value: script.evaluate(result, unsurely(context)),
      span: result,
      holder: node,
    });
  }
  if (table.entries.size > 1) sight(script.sightings, table);
}
