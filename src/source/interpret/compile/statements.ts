import { childOfType, type Node } from '../../syntax/tree.ts';
import { holds } from '../conversions.ts';
import { type Machine, OUT_OF_STEPS, STALLED, Thrown } from '../machine.ts';
import { operate } from '../operators.ts';
import { define } from '../stores.ts';
import { type Scope, Thing } from '../values.ts';
import { type Case, chainedCases, sightCases } from './cases.ts';
import {
  compile,
  type Context,
  type End,
  ENDS,
  type Evaluate,
  type Execute,
  sourceOf,
  watched,
  within,
} from './context.ts';
import { compileClass, compileFunction } from './functions.ts';
import { compileEnum } from './literals.ts';
import { compileLoop } from './loops.ts';
import { compileExport, declaredBy } from './modules.ts';
import { named, sighter, under } from './naming.ts';
import { bindingsIn, compileTarget, namesIn } from './patterns.ts';
import { readVariable, writeVariable } from './variables.ts';

const NOTHING: Execute = () => ENDS.normally;

/** Runs statements from `first` on. An error, or work that gets nowhere, ends only its own statement. */
function executeAll(m: Machine, statements: readonly Execute[], scope: Scope, first = 0): End {
  const { place, basePlace, inHelper, depth, guards, path, loop, site } = m;
  for (let at = first; at < statements.length; at++) {
    const start = m.steps;
    try {
      const end = statements[at]!(scope);
      if (end !== ENDS.normally) return end;
    } catch (error) {
      if (error === OUT_OF_STEPS || error instanceof Thrown) throw error;
      if (error === STALLED && !m.endsStall(start)) throw error;
      Object.assign(m, { place, basePlace, inHelper, depth, guards, path, loop, site });
      m.spend(200);
    }
  }
  return ENDS.normally;
}

function declaring(node: Node, make: Evaluate, context: Context): Execute {
  const { m } = context;
  const [name = 'default'] = declaredBy(node, context.script.code);
  const assign = writeVariable(name, context);
  return (scope) => {
    assign(
      scope,
      under(m, { name, parent: m.place }, () => make(scope)),
    );
    return ENDS.normally;
  };
}

/** Declares a block's names. Gives what makes its functions, and then its statements. */
export function compileStatements(
  nodes: readonly Node[],
  context: Context,
): { hoisted: Execute[]; statements: Execute[] } {
  const inner = nodes.map((node) =>
    node.type === 'ExportDeclaration' ? node.children.at(-1)! : node,
  );
  for (const node of inner)
    if (node.children[0]?.type !== 'var')
      for (const name of declaredBy(node, context.script.code)) context.names.declare(name);
  const hoisted = inner
    .filter(
      (node) =>
        node.type === 'FunctionDeclaration' &&
        childOfType(node, 'Block') &&
        childOfType(node, 'VariableDefinition'),
    )
    .map((node) => declaring(node, compileFunction(node, context), context));
  const statements = nodes.map((node, at) => {
    const execute = context.statement(node, context);
    return inner[at]!.type === 'FunctionDeclaration' ? execute : watched(node, execute, context);
  });
  return { hoisted, statements };
}

function compileBlock(nodes: readonly Node[], outer: Context): Execute {
  const { hoisted, statements } = compileStatements(nodes, within(outer, 'block'));
  const all = [...hoisted, ...statements];
  return (scope) => executeAll(outer.m, all, scope);
}

function compileVariables(node: Node, context: Context): Execute {
  const isVar = node.children[0]?.type === 'var';
  const parts = bindingsIn(node).flatMap(({ target, initial }) => {
    const isPlain = target.type === 'VariableDefinition';
    const name = isPlain ? sourceOf(target, context) : '';
    const assign = compileTarget(target, context);
    if (isVar && !initial) {
      const { m, script, names } = context;
      // `var a;` leaves `a` as it is, but makes it known.
      const declare = () =>
        script.globals.entries!.has(name) || define(m, script.globals, name, undefined);
      return names.isGlobal ? [declare] : [];
    }
    const value = isPlain ? named(name, initial, context, true) : compile(initial, context);
    const sight = sighter(context);
    return [
      (scope: Scope) => {
        const result = value(scope);
        if (typeof result === 'object') sight(result);
        assign(scope, result);
      },
    ];
  });
  return (scope) => {
    for (let at = 0; at < parts.length; at++) parts[at]!(scope);
    return ENDS.normally;
  };
}

function compileIf(node: Node, context: Context, isChained: boolean): Execute {
  const { m } = context;
  const [testNode, ...branches] = node.children.slice(1);
  const split = branches.findIndex(({ type }) => type === 'else');
  const [first, second] =
    split < 0 ? [branches[0]] : [branches.slice(0, split)[0], branches[split + 1]];
  if (!isChained) sightCases(chainedCases(node), node, context);
  const test = compile(testNode, context);
  const whenTrue = watched(first, context.statement(first, context), context);
  const goesOn = second?.type === node.type && context.meter.depth++ < 400;
  const whenFalse = watched(
    second,
    goesOn ? compileIf(second, context, true) : context.statement(second, context),
    context,
  );
  return (scope) => (holds(m, test(scope), node) ? whenTrue(scope) : whenFalse(scope));
}

function compileSwitch(node: Node, outer: Context): Execute {
  const { m } = outer;
  const subject = compile(node.children[1], outer);
  const context = within(outer, 'block');
  const body = childOfType(node, 'SwitchBody')?.children ?? [];
  const isLabel = ({ type }: Node) => type === 'CaseLabel' || type === 'DefaultLabel';
  const nodes = body.filter((each) => !isLabel(each));
  const { hoisted, statements } = compileStatements(nodes, context);
  const cases: Case[] = [];
  const labels: { site: Node; value: Evaluate; first: number }[] = [];
  let [fallback, count] = [statements.length, 0];
  for (const each of body) {
    if (!isLabel(each)) count++;
    else if (each.type === 'DefaultLabel') fallback = count;
    else {
      labels.push({ site: each, value: compile(each.children[1], context), first: count });
      cases.push([each.children[1], nodes[count]]);
    }
  }
  sightCases(cases, node, context);
  return (scope) => {
    executeAll(m, hoisted, scope);
    const value = subject(scope);
    const found = labels.find((label) =>
      holds(m, operate(m, '===', value, label.value(scope)), label.site),
    );
    const end = executeAll(m, statements, scope, found?.first ?? fallback);
    return end === ENDS.break && m.label === undefined ? ENDS.normally : end;
  };
}

function compileTry(node: Node, context: Context): Execute {
  const { m, script } = context;
  const body = context.statement(childOfType(node, 'Block'), context);
  const [clause, last] = [childOfType(node, 'CatchClause'), childOfType(node, 'FinallyClause')];
  const inner = within(context, 'block');
  const target = clause?.children.length === 3 ? clause.children[1] : undefined;
  for (const name of target ? namesIn(target, script.code) : []) inner.names.declare(name);
  const assign = target && compileTarget(target, inner);
  const handler = clause && inner.statement(clause.children.at(-1), inner);
  const finish = context.statement(last?.children.at(-1), context);

  const guarded = (run: Execute, scope: Scope): End | Thrown => {
    const { place, basePlace, inHelper, depth, guards, path, loop, site } = m;
    m.guards++;
    try {
      return run(scope);
    } catch (error) {
      if (error instanceof Thrown) return error;
      throw error;
    } finally {
      Object.assign(m, { place, basePlace, inHelper, depth, guards, path, loop, site });
    }
  };
  return (scope) => {
    let end = guarded(body, scope);
    if (end instanceof Thrown && handler) {
      assign?.(scope, end.value);
      end = guarded(handler, scope);
    }
    const { result, label } = m;
    const finalEnd = finish(scope);
    if (finalEnd !== ENDS.normally) return finalEnd;
    Object.assign(m, { result, label });
    if (end instanceof Thrown && m.guards > 0) throw end;
    return end instanceof Thrown ? ENDS.normally : end;
  };
}

function compileLabelled(node: Node, context: Context, outer: readonly string[] = []): Execute {
  const { m } = context;
  const [label, inner] = node.children;
  const labels = [...outer, label ? sourceOf(label, context) : ''];
  if (inner?.type === node.type && outer.length < 20)
    return compileLabelled(inner, context, labels);
  const body =
    inner && /^(For|While|Do)Statement$/.test(inner.type)
      ? compileLoop(inner, context, labels)
      : context.statement(inner, context);
  return (scope) => {
    const end = body(scope);
    if (end !== ENDS.break || !labels.includes(m.label ?? '')) return end;
    m.label = undefined;
    return ENDS.normally;
  };
}

/** TypeScript's `namespace`: an object of what its block declares. */
function compileNamespace(node: Node, outer: Context): Execute {
  const { m, script } = outer;
  const context = within(outer, 'block');
  const nodes = (childOfType(node, 'Block')?.children ?? []).map((each) =>
    each.type === 'ExportDeclaration' ? each.children.at(-1)! : each,
  );
  const { hoisted, statements } = compileStatements(nodes, context);
  const members = nodes
    .flatMap((each) => declaredBy(each, script.code))
    .map((name) => [name, readVariable(name, context)] as const);
  const known = readVariable(declaredBy(node, script.code)[0] ?? '', outer);
  const make: Evaluate = (scope) => {
    executeAll(m, [...hoisted, ...statements], scope);
    const old = known(scope);
    const thing = old instanceof Thing ? old : m.newThing(node);
    for (const [name, read] of members) define(m, thing, name, read(scope));
    return thing;
  };
  return declaring(node, make, outer);
}

export function compileStatement(node: Node, context: Context): Execute {
  const { m } = context;
  const [, second] = node.children;
  switch (node.type) {
    case 'Block':
      return compileBlock(node.children, context);
    case 'VariableDeclaration':
      return compileVariables(node, context);
    case 'ReturnStatement': {
      const value = compile(second, context);
      return (scope) => {
        m.result = value(scope);
        return ENDS.return;
      };
    }
    case 'BreakStatement':
    case 'ContinueStatement': {
      const label = second && sourceOf(second, context);
      const end = node.type === 'BreakStatement' ? ENDS.break : ENDS.continue;
      return () => ((m.label = label), end);
    }
    case 'ThrowStatement': {
      const value = compile(second, context);
      // A game that checks its art and stops still has that art.
      return (scope) => {
        if (m.guards > 0) throw new Thrown(value(scope));
        return ENDS.normally;
      };
    }
    case 'IfStatement':
      return compileIf(node, context, false);
    case 'SwitchStatement':
      return compileSwitch(node, context);
    case 'ForStatement':
    case 'WhileStatement':
    case 'DoStatement':
      return compileLoop(node, context);
    case 'TryStatement':
      return compileTry(node, context);
    case 'LabeledStatement':
      return compileLabelled(node, context);
    case 'ExportDeclaration':
      return compileExport(node, context);
    case 'ClassDeclaration':
      return declaring(node, compileClass(node, context), context);
    case 'EnumDeclaration':
      return declaring(node, compileEnum(node, context), context);
    case 'NamespaceDeclaration':
      return compileNamespace(node, context);
    case 'FunctionDeclaration':
    case 'ImportDeclaration':
      return NOTHING;
    default: {
      const value = compile(node.type === 'ExpressionStatement' ? node.children[0] : node, context);
      const sight = context.names.parent ? undefined : sighter(context);
      return (scope) => {
        const result = value(scope);
        sight?.(result);
        return ENDS.normally;
      };
    }
  }
}
