import type { Node } from '../../syntax/tree.ts';
import { iterable } from '../calls.ts';
import { stringOf } from '../conversions.ts';
import { index, keysOf, member, PRIVATE } from '../members.ts';
import { define, setIndex, setMember } from '../stores.ts';
import { List, plain, type Scope, Unknown, type Value } from '../values.ts';
import { compile, type Context, type Evaluate, sourceOf } from './context.ts';
import { named } from './naming.ts';
import { type Assign, writeVariable } from './variables.ts';

/** One entry of a parameter list, an array pattern or a declaration: `...target = initial`. */
export interface Binding {
  readonly target: Node;
  readonly isRest: boolean;
  initial?: Node;
}

const TARGETS =
  /^(VariableDefinition|VariableName|ArrayPattern|ObjectPattern|MemberExpression|Hole)$/;

export function bindingsIn({ children }: Node): Binding[] {
  const bindings: Binding[] = [];
  children.forEach((child, at) => {
    const before = children[at - 1]?.type;
    const last = bindings.at(-1);
    if (before === 'Equals' && last) last.initial = child;
    else if (TARGETS.test(child.type))
      bindings.push({ target: child, isRest: before === 'Spread' });
  });
  return bindings;
}

/** The variables that a pattern, a parameter list or a declaration makes. */
export function namesIn(node: Node, code: string): string[] {
  if (node.type === 'VariableDefinition') return [code.slice(node.from, node.to)];
  const targets =
    node.type === 'ObjectPattern'
      ? node.children.flatMap((property) => bindingsIn(property).slice(-1))
      : /Pattern|ParamList|VariableDeclaration/.test(node.type)
        ? bindingsIn(node)
        : [];
  return targets.flatMap(({ target }) => namesIn(target, code));
}

/** The name of a property, if it is written out. */
export function fixedKey(node: Node | undefined, context: Context): string | undefined {
  if (!node || !/PropertyName$|Definition$/.test(node.type)) return undefined;
  return (node.type.startsWith('Private') ? PRIVATE : '') + sourceOf(node, context);
}

export function compileKey(node: Node, context: Context): (scope: Scope) => string {
  const fixed = fixedKey(node, context);
  if (fixed !== undefined) return () => fixed;
  const evaluate = compile(node, context);
  return (scope) => stringOf(context.m, evaluate(scope));
}

/** Gives what puts a value in a variable, a member or a pattern. */
export function compileTarget(node: Node, context: Context): Assign {
  const { m } = context;
  switch (node.type) {
    case 'VariableDefinition':
    case 'VariableName':
      return writeVariable(sourceOf(node, context), context);
    case 'MemberExpression': {
      const [owner, key] = [compile(node.children[0], context), node.children[1]];
      const name = fixedKey(key, context);
      if (name !== undefined) return (scope, value) => setMember(m, owner(scope), name, value);
      const computed = compile(key, context);
      return (scope, value) => setIndex(m, owner(scope), computed(scope), value);
    }
    case 'ArrayPattern':
      return arrayPattern(node, context);
    case 'ObjectPattern':
      return objectPattern(node, context);
    case 'ParenthesizedExpression':
    case 'PostfixExpression':
      return node.children[0] ? compileTarget(node.children[0], context) : () => undefined;
    default:
      return () => undefined;
  }
}

/** An argument that nobody gave is absent once. Handed on, it is whatever a real caller would give. */
function isAbsent(value: Value): boolean {
  if (!(value instanceof Unknown)) return plain(value) === undefined;
  const { isAbsent: wasAbsent } = value;
  value.isAbsent = false;
  return wasAbsent;
}

export function compileBinding({ target, initial }: Binding, context: Context): Assign {
  const assign = compileTarget(target, context);
  if (!initial)
    return (scope, value) => {
      if (typeof value === 'object' && value instanceof Unknown) value.isAbsent = false;
      assign(scope, value);
    };
  const name = target.type === 'VariableDefinition' ? sourceOf(target, context) : '';
  const fallback: Evaluate = named(name, initial, context, true);
  return (scope, value) => assign(scope, isAbsent(value) ? fallback(scope) : value);
}

function arrayPattern(node: Node, context: Context): Assign {
  const { m } = context;
  const parts = bindingsIn(node).map((binding) => ({
    ...binding,
    assign: compileBinding(binding, context),
  }));
  return (scope, value) => {
    const list = value instanceof Unknown ? value : iterable(m, value);
    m.spend(parts.length * 2);
    parts.forEach(({ assign, isRest }, at) => {
      const rest =
        isRest && list instanceof List && m.newList(list.items.slice(at), list.places?.slice(at));
      assign(scope, rest || index(m, list, at, node));
    });
  };
}

function objectPattern(node: Node, context: Context): Assign {
  const { m } = context;
  const parts = node.children.flatMap((property) => {
    const binding = bindingsIn(property).at(-1);
    const [key] = property.children;
    if (!binding || !key) return [];
    const keyOf = binding.isRest ? undefined : compileKey(key, context);
    return [{ keyOf, assign: compileBinding(binding, context) }];
  });
  return (scope, owner) => {
    const taken: string[] = [];
    m.spend(parts.length * 2);
    for (const { keyOf, assign } of parts) {
      if (keyOf) {
        taken.push(keyOf(scope));
        const value = member(m, owner, taken.at(-1)!);
        if (value instanceof Unknown && owner instanceof Unknown) value.isAbsent = true;
        assign(scope, value);
        continue;
      }
      const rest = m.newThing(node);
      for (const name of keysOf(m, owner))
        if (!taken.includes(name)) define(m, rest, name, member(m, owner, name));
      assign(scope, owner instanceof Unknown ? owner : rest);
    }
  };
}

/** TypeScript's `constructor(private rows)` declares a field as well as a parameter. */
export const declaresField = ({ from }: Node, code: string) =>
  /\b(private|public|protected|readonly)\s+$/.test(code.slice(Math.max(0, from - 12), from));
