import { childOfType, type Node } from '../syntax/tree.ts';
import { type Item, sight, stringOf, trailingRows, UNKNOWN, type Value } from '../values/value.ts';
import { callBuiltIn } from './built-ins.ts';
import { type Context, draws, named, sourceOf } from './context.ts';
import { callListMethod, callMapMethod } from './list-methods.ts';
import { evaluateItems } from './literals.ts';
import { readMember } from './members.ts';
import { keyNamed } from './patterns.ts';
import { callTextMethod } from './text-methods.ts';

/** Enough of a callee to recognise it, without copying a whole chain or function each time. */
const CALLEE_LENGTH = 60;

export function evaluateCall(node: Node, context: Context): Value {
  const { script } = context;
  const callee = node.children[node.type === 'NewExpression' ? 1 : 0];
  if (!callee) return UNKNOWN;
  const isMethod = callee.type === 'MemberExpression' && callee.children.length === 2;
  const owner = isMethod ? script.evaluate(callee.children[0], context) : undefined;
  const method = isMethod ? keyNamed(callee.children[1]!, context) : undefined;
  const target = owner ? readMember(owner, method) : script.evaluate(callee, context);
  const list = childOfType(node, 'ArgList');
  const args = list ? evaluateItems(list, context) : [];
  const name = sourceOf(
    { ...callee, from: Math.max(callee.from, callee.to - CALLEE_LENGTH) },
    context,
  );

  if (target.kind !== 'function') {
    const result =
      (owner && method && callMethod(owner, method, args, node, context)) ||
      callBuiltIn(name, args, node, context);
    if (result) return result;
  }

  const body = target.kind === 'function' ? target.body : undefined;
  const label = stringOf(args[0]?.value);
  const isLabelled =
    label &&
    /^(?![\da-f]{9})[\w-]{2,40}$/.test(label) &&
    args.some(({ value }) => value.kind !== 'text');
  const site = isLabelled ? named(context, label) : context;
  const rows = list && trailingRows(args, list, context.place);
  if (rows) sight(script.sightings, rows);
  const seen = rows ? [...args, { value: rows }] : args;
  if (seen.length > 0) script.sightings.calls.push({ callee: name, args: seen, body });

  if (target.kind === 'function') {
    const result = target.invoke(args, site);
    const isComputedHere =
      result.kind === 'list' && result.form === 'computed' && result.place === site.place;
    if (isComputedHere) result.span = node;
    if (result.kind !== 'unknown' && !draws(target.body)) return result;
    if (result.kind === 'unknown' && result.args?.some(({ value }) => value.kind === 'list'))
      return result;
  }
  // `make(rows).scaled(2)` is still made from those rows.
  if (owner?.kind === 'unknown' && owner.args) return owner;
  return { kind: 'unknown', callee: name, args: seen, span: node };
}

function callMethod(
  owner: Value,
  method: string,
  args: readonly Item[],
  node: Node,
  context: Context,
): Value | undefined {
  if (owner.kind === 'list') return callListMethod(owner, method, args, node, context);
  if (owner.kind === 'table') return callMapMethod(owner, method, args, context);
  if (owner.kind !== 'text') return undefined;
  // A string whose characters are handed to a function is likely being unpacked.
  const visitor = args.find(({ value }) => value.kind === 'function')?.value;
  if (visitor?.kind === 'function') {
    context.script.sightings.calls.push({
      callee: method,
      args: [{ value: owner }],
      body: visitor.body,
    });
  }
  return callTextMethod(
    owner,
    method,
    args.map(({ value }) => value),
    node,
    context,
  );
}
