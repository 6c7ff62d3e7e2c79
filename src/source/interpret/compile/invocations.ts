import { childOfType, type Node } from '../../syntax/tree.ts';
import { call, construct } from '../calls.ts';
import { hashOf } from '../hash.ts';
import { index, member } from '../members.ts';
import { textIn } from '../texts.ts';
import {
  Callable,
  isNullish,
  isText,
  List,
  type Making,
  type Scope,
  Thing,
  Unknown,
  type Value,
} from '../values.ts';
import { compile, type Context, type Evaluate, sourceOf } from './context.ts';
import { HIDDEN } from './functions.ts';
import { compileItems, type Items } from './literals.ts';
import { rationed } from './naming.ts';
import { fixedKey } from './patterns.ts';
import { readVariable } from './variables.ts';

/** Enough of a callee to recognise it, without copying a whole chain or function each time. */
const CALLEE_LENGTH = 60;

const VISITING =
  /^(forEach|map|flatMap|filter|some|every|find\w*|reduce\w*|sort|toSorted|from|replace\w*)$/;

const LABEL = /^(?![\da-f]{9})[\w-]{2,40}$/;

const NO_ITEMS: Items = { values: [], slots: [] };

const isHeld = (value: Value) =>
  value instanceof Thing && !(value instanceof Callable || value instanceof Unknown);

function mayBeArt(value: Value): boolean {
  if (typeof value !== 'object') return false;
  const text = textIn(value);
  return text ? text.literal !== undefined && text.value.length > 1 : isHeld(value);
}

const holdsRows = (making: Making | undefined) =>
  making?.args.some((value) => value instanceof List) ?? false;

/** Whether `?.` stands anywhere in a chain, so that a null in it ends the whole. */
export function isOptional(node: Node, context: Context): boolean {
  for (
    let at: Node | undefined = node;
    at && /^(Member|Call)Expression$/.test(at.type);
    at = at.children[0]
  ) {
    const [first, second] = at.children;
    if (
      first &&
      second &&
      /^\s*\?\./.test(
        context.script.code.slice(first.to, Math.min(second.from + 1, first.to + 200)),
      )
    )
      return true;
  }
  return false;
}

/** Gives what finds a call's target, and leaves its `this` in `found.self`. */
function compileCallee(callee: Node, context: Context, found: { self: Value }): Evaluate {
  const { m } = context;
  const [ownerNode, keyNode] = callee.children;
  if (callee.type !== 'MemberExpression' || !ownerNode || !keyNode) {
    const target = compile(callee, context);
    return (scope) => {
      const value = target(scope);
      found.self = undefined;
      return value;
    };
  }
  const owner = compile(ownerNode, context);
  const self = ownerNode.type === 'super' ? readVariable('this', context) : undefined;
  const name = fixedKey(keyNode, context);
  const key = name === undefined ? compile(keyNode, context) : undefined;
  const mayEnd = isOptional(callee, context);
  return (scope) => {
    const value = owner(scope);
    if (mayEnd && isNullish(value)) return undefined;
    const target = key ? index(m, value, key(scope), callee) : member(m, value, name!);
    found.self = self ? self(scope) : value;
    return target;
  };
}

function compileSuper(items: (scope: Scope) => Items, context: Context): Evaluate {
  const { m } = context;
  const [parent, fields, self] = [HIDDEN.parent, HIDDEN.fields, 'this'].map((name) =>
    readVariable(name, context),
  );
  return (scope) => {
    const target = parent!(scope);
    const { values } = items(scope);
    if (target instanceof Callable && target.isWritten) target.run(self!(scope), values);
    return call(m, fields!(scope), self!(scope), []);
  };
}

export function compileCall(node: Node, context: Context): Evaluate {
  const { m, script } = context;
  const isNew = node.type === 'NewExpression';
  let callee = node.children[isNew ? 1 : 0];
  if (callee?.type === 'InstantiationExpression') [callee] = callee.children;
  if (!callee) return () => undefined;
  const brackets = childOfType(node, 'ArgList');
  const method =
    callee.type === 'MemberExpression' ? fixedKey(callee.children[1], context) : undefined;
  const items = brackets
    ? compileItems(brackets, context, VISITING.test(method ?? ''))
    : () => NO_ITEMS;
  if (callee.type === 'super') return compileSuper(items, context);

  const found = { self: undefined as Value };
  const targetOf = compileCallee(callee, context, found);
  const name = sourceOf(
    { ...callee, from: Math.max(callee.from, callee.to - CALLEE_LENGTH) },
    context,
  );
  const mayEnd = isOptional(node, context);
  const mayNote = rationed(context);
  const id = hashOf(node.to, script.code.length);
  context.meter.weight += 3;

  return (scope) => {
    const target = targetOf(scope);
    const { self } = found;
    if (mayEnd && isNullish(target)) return undefined;
    const { values: args, slots } = items(scope);
    const { site, path, place } = m;
    const isStandard = target instanceof Callable && !target.isWritten;
    const isOfArt = !isStandard && args.some(mayBeArt);
    if (isOfArt) {
      const label = textIn(args[0])?.value;
      const isLabelled = label && LABEL.test(label) && !args.every(isText);
      const body = target instanceof Callable ? target.span : undefined;
      if (mayNote())
        script.calls.push({ callee: name, args, slots, span: node, place, brackets, body });
      if (isLabelled) m.place = { name: label, parent: place };
    }
    m.site = node;
    m.slots = slots;
    m.path = hashOf(path, id);
    const result = isNew ? construct(m, target, args) : call(m, target, self, args);
    if (!isStandard && result && result instanceof Thing && !(result instanceof Callable)) {
      // `make(rows).scaled(2)` is still made from those rows.
      const inherited =
        self instanceof Unknown &&
        result instanceof Unknown &&
        (holdsRows(self.madeBy) || /colou?r/i.test(self.madeBy?.callee ?? ''))
          ? self.madeBy
          : undefined;
      const isFresh =
        result instanceof Unknown ? !result.owner || isOfArt : isOfArt && result.born === m.epoch;
      if (isFresh && !holdsRows(result.madeBy))
        result.madeBy = inherited ?? { callee: name, args, slots, span: node };
      if (result instanceof List && !result.isLiteral && result.place === m.place)
        result.span = node;
    }
    m.site = site;
    m.path = path;
    m.place = place;
    return result;
  };
}
