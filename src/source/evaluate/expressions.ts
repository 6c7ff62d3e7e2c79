import { readString } from '../syntax/strings.ts';
import type { Node } from '../syntax/tree.ts';
import {
  fromPrimitive,
  isNullish,
  NOTHING,
  numberLiteral,
  sight,
  truthOf,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { evaluateCall } from './calls.ts';
import { type Context, named, scopeDeclaring, sourceOf, takeBranch, unsurely } from './context.ts';
import { makeClass, makeFunction } from './functions.ts';
import { evaluateArray, evaluateObject, evaluateTemplate, lookUp } from './literals.ts';
import { isVacant, readMember, writeMember } from './members.ts';
import { applyOperator } from './operators.ts';
import { keyNamed } from './patterns.ts';

export function evaluateExpression(node: Node, context: Context): Value {
  if (node.type === 'String') return readString(context.script.sightings.code, node, context.place);
  const value = valueOf(node, context);
  // A string takes the name of the spot where it is written or put together.
  const isMadeHere = node.type !== 'VariableName' && node.type !== 'MemberExpression';
  if (value.kind !== 'text' || value.place || !isMadeHere) return value;
  const { pieces, literal, tag, isLine } = value;
  const text = {
    kind: value.kind,
    value: value.value,
    pieces,
    literal,
    tag,
    isLine,
    place: context.place,
  };
  if (node.type === 'TemplateString') sight(context.script.sightings, text);
  return text;
}

function valueOf(node: Node, context: Context): Value {
  const { script } = context;
  const [first, second] = node.children;
  switch (node.type) {
    case 'Number':
      return numberLiteral(sourceOf(node, context), node);
    case 'BooleanLiteral':
      return fromPrimitive(sourceOf(node, context) === 'true');
    case 'null':
      return fromPrimitive(null);
    case 'Hole':
      return NOTHING;
    case 'this':
    case 'VariableName':
      return lookUp(sourceOf(node, context), context);
    case 'RegExp': {
      const [, source = '', flags = ''] = /^\/(.*)\/(\w*)$/.exec(sourceOf(node, context)) ?? [];
      return { kind: 'pattern', source, flags };
    }
    case 'TemplateString':
      return evaluateTemplate(node, context);
    case 'TaggedTemplateExpression': {
      const text = second ? evaluateTemplate(second, context) : UNKNOWN;
      if (!first || text.kind !== 'text') return UNKNOWN;
      const tagged = { ...text, tag: sourceOf(first, context), place: context.place };
      sight(script.sightings, tagged);
      return tagged;
    }
    case 'ArrayExpression':
      return evaluateArray(node, context);
    case 'ObjectExpression':
      return evaluateObject(node, context);
    case 'ArrowFunction':
    case 'FunctionExpression':
      return makeFunction(node, context);
    case 'ClassExpression':
      return makeClass(node, context);
    case 'CallExpression':
    case 'NewExpression':
      return evaluateCall(node, context);
    case 'MemberExpression':
      return readMember(script.evaluate(first, context), second && keyNamed(second, context));
    case 'BinaryExpression':
      return evaluateChain(node, context);
    case 'ConditionalExpression':
      return evaluateConditional(node, context);
    case 'AssignmentExpression':
      return evaluateAssignment(node, context);
    case 'UnaryExpression':
      return first && second ? evaluateUnary(sourceOf(first, context), second, context) : UNKNOWN;
    case 'PostfixExpression': {
      const before = script.evaluate(first, context);
      if (first && second?.type === 'ArithOp')
        evaluateUnary(sourceOf(second, context), first, context);
      return before;
    }
    case 'InstantiationExpression':
    case 'ParenthesizedExpression':
    case 'SequenceExpression':
    case 'AwaitExpression':
    case 'PrefixCast':
      return node.children.map((child) => script.evaluate(child, context)).at(-1) ?? UNKNOWN;
    default:
      for (const child of node.children) script.evaluate(child, context);
      return UNKNOWN;
  }
}

/** `a + b + c` nests to the left, so it is walked in a loop: strings are joined by the thousand. */
function evaluateChain(node: Node, context: Context): Value {
  const links: Node[] = [];
  let leftmost: Node | undefined = node;
  for (; leftmost?.type === 'BinaryExpression'; leftmost = leftmost.children[0])
    links.push(leftmost);
  return links.reduceRight(
    (left, { children: [, operator, right] }) => {
      return operator ? combine(sourceOf(operator, context), left, right, context) : left;
    },
    context.script.evaluate(leftmost, context),
  );
}

function combine(operator: string, left: Value, right: Node | undefined, context: Context): Value {
  const { script } = context;
  if (operator === 'as' || operator === 'satisfies') return left;
  if (operator !== '&&' && operator !== '||' && operator !== '??') {
    return applyOperator(operator, left, script.evaluate(right, context), script.budget);
  }
  if (left.kind === 'unknown') {
    const fallback = script.evaluate(right, unsurely(context));
    // `window.Game || {}` and `given || PALETTE` are best taken as their fallback.
    return operator !== '&&' && (fallback.kind === 'table' || fallback.kind === 'list')
      ? fallback
      : UNKNOWN;
  }
  const goesOn = operator === '??' ? isNullish(left) : truthOf(left) === (operator === '&&');
  return goesOn ? script.evaluate(right, context) : left;
}

function evaluateConditional({ children }: Node, context: Context): Value {
  const { script } = context;
  const [test, whenTrue, whenFalse] = children.filter(({ type }) => type !== 'LogicOp');
  const truth = truthOf(script.evaluate(test, context));
  return takeBranch(truth, [whenTrue, whenFalse], script.evaluate, context) ?? UNKNOWN;
}

function evaluateUnary(operator: string, operand: Node, context: Context): Value {
  const { budget } = context.script;
  const value = context.script.evaluate(operand, context);
  if (operator === '++' || operator === '--') {
    const stepped = applyOperator(operator[0]!, value, fromPrimitive(1), budget);
    return assign(operand, () => stepped, undefined, context);
  }
  if (value.kind === 'unknown') return UNKNOWN;
  if (operator === '!') return fromPrimitive(!truthOf(value));
  if (operator === 'typeof') {
    if (value.kind === 'function') return fromPrimitive('function');
    return fromPrimitive('value' in value ? typeof value.value : 'object');
  }
  if (value.kind === 'text' && operator === '+') return fromPrimitive(Number(value.value));
  return operator === '-' || operator === '+'
    ? applyOperator(operator, fromPrimitive(0), value, budget)
    : UNKNOWN;
}

function evaluateAssignment({ children: [target, sign, source] }: Node, context: Context): Value {
  const { script } = context;
  if (!target || !sign) return UNKNOWN;
  // An opener that was put before a fragment has no width, and no name to give.
  if (target.to === 0) return script.evaluate(source, context);
  const operator = sourceOf(sign, context).slice(0, -1);
  const compute = (site: Context) =>
    operator
      ? combine(operator, script.evaluate(target, context), source, site)
      : script.evaluate(source, site);
  return assign(target, compute, operator ? undefined : source, context);
}

/** Without a `source` this updates the old value, which is lost when the code may not run. */
function assign(
  target: Node,
  compute: (site: Context) => Value,
  source: Node | undefined,
  context: Context,
): Value {
  const { script } = context;
  const [ownerNode, keyNode] = target.children;
  if (target.type === 'MemberExpression' && ownerNode && keyNode) {
    const owner = script.evaluate(ownerNode, context);
    const key = keyNamed(keyNode, context);
    const isOwnerNamed = ownerNode.type !== 'this' && 'place' in owner && owner.place;
    const home = isOwnerNamed ? { ...context, place: owner.place } : context;
    const name = key ?? /[\w$]*$/.exec(sourceOf(ownerNode, context).slice(-60))![0];
    const value = compute(named(home, /^\d+$/.test(name) ? Number(name) : name));
    sight(script.sightings, value);
    writeMember(owner, key, { value, span: source }, context);
    return value;
  }
  if (target.type !== 'VariableName') return compute(context);

  const name = sourceOf(target, context);
  const value = compute(context.inHelper ? context : named(context, name));
  const variables = scopeDeclaring(name, context.scope)?.variables ?? script.sightings.variables;
  if (source) sight(script.sightings, value);
  if (!context.unsure || isVacant(variables.get(name))) variables.set(name, value);
  else if (!source) variables.set(name, UNKNOWN);
  return value;
}
