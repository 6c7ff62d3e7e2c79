import { childOfType, type Node } from '../syntax/tree.ts';
import { type Item, keyOf, NOTHING, sight, UNKNOWN, type Value } from '../values/value.ts';
import { computedList, type Context, named, sourceOf } from './context.ts';
import { readMember } from './members.ts';

/** One entry of a parameter list, an array pattern or a declaration: `...target = initial`. */
export interface Binding {
  readonly target: Node;
  readonly isRest: boolean;
  initial?: Node;
}

const TARGETS = new Set(['VariableDefinition', 'ArrayPattern', 'ObjectPattern', 'Hole']);

export function bindingsIn({ children }: Node): Binding[] {
  const bindings: Binding[] = [];
  children.forEach((child, at) => {
    const before = children[at - 1]?.type;
    const last = bindings.at(-1);
    if (before === 'Equals' && last) last.initial = child;
    else if (TARGETS.has(child.type)) bindings.push({ target: child, isRest: before === 'Spread' });
  });
  return bindings;
}

/** Hands out items by position. Without `items`, every name is unknown or takes its default. */
export function bindInOrder(
  bindings: readonly Binding[],
  items: readonly Item[] | undefined,
  context: Context,
): void {
  bindings.forEach(({ target, isRest, initial }, at) => {
    let value: Value = UNKNOWN;
    if (items)
      value = isRest
        ? computedList(items.slice(at), target, context)
        : (items[at]?.value ?? NOTHING);
    bind(target, orDefault(value, initial, context), context);
  });
}

function orDefault(value: Value, initial: Node | undefined, context: Context): Value {
  const isAbsent = value === UNKNOWN || (value.kind === 'atom' && value.value === undefined);
  return initial && isAbsent ? context.script.evaluate(initial, context) : value;
}

/** Declares the names of a pattern in the innermost scope. */
export function bind(target: Node, value: Value, context: Context): void {
  const { budget } = context.script;
  if (target.type === 'VariableDefinition' || target.type === 'VariableName') {
    context.scope.variables.set(sourceOf(target, context), value);
  } else if (budget.enter()) {
    if (target.type === 'ObjectPattern')
      target.children.forEach((each) => bindProperty(each, value, context));
    else bindInOrder(bindingsIn(target), value.kind === 'list' ? value.items : undefined, context);
    budget.leave();
  }
}

function bindProperty(property: Node, owner: Value, context: Context): void {
  const [binding] = bindingsIn(property);
  const keyNode = property.children[0];
  if (!binding || !keyNode) return;
  const value = binding.isRest ? owner : readMember(owner, keyNamed(keyNode, context));
  bind(binding.target, orDefault(value, binding.initial, context), context);
}

/** The key that a property name, a literal or a computed expression stands for. */
export function keyNamed(node: Node, context: Context): string | undefined {
  const isName = /(PropertyName|Definition)$/.test(node.type);
  return isName ? sourceOf(node, context) : keyOf(context.script.evaluate(node, context));
}

export function declareVariables(declaration: Node, context: Context): void {
  const { script } = context;
  for (const { target, initial } of bindingsIn(declaration)) {
    const takesName = target.type === 'VariableDefinition' && !context.inHelper;
    const site = takesName ? named(context, sourceOf(target, context)) : context;
    const value = initial ? script.evaluate(initial, site) : UNKNOWN;
    sight(script.sightings, value);
    bind(target, value, context);
  }
}

/** The plain names that a statement declares. */
export function namesDeclared(statement: Node, code: string): string[] {
  const targets =
    statement.type === 'VariableDeclaration'
      ? bindingsIn(statement).map(({ target }) => target)
      : [childOfType(statement, 'VariableDefinition') ?? childOfType(statement, 'TypeDefinition')];
  return targets.flatMap((target) =>
    target?.type.endsWith('Definition') ? code.slice(target.from, target.to) : [],
  );
}
