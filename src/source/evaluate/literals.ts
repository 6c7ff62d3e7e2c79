import { readContent, readString } from '../syntax/strings.ts';
import { childOfType, type Node } from '../syntax/tree.ts';
import {
  fromPrimitive,
  type Item,
  type List,
  numberOf,
  sight,
  stringOf,
  type Table,
  type Value,
} from '../values/value.ts';
import { LONGEST_LIST } from './budget.ts';
import { spreadInto } from './built-ins.ts';
import { type Context, named, newTable, scopeDeclaring, sourceOf } from './context.ts';
import { makeFunction } from './functions.ts';
import { itemsOf } from './members.ts';
import { concatenate } from './operators.ts';
import { keyNamed } from './patterns.ts';

/** Nodes that make nothing which needs a name. */
const NAMELESS = new Set(['Number', 'VariableName', 'null', 'Hole']);

/** Most members are rows or cells, so those take the shortest way. */
function evaluateMember(node: Node, name: string | number | undefined, context: Context): Value {
  const { script, place } = context;
  if (name === undefined || NAMELESS.has(node.type)) return script.evaluate(node, context);
  if (node.type !== 'String') return script.evaluate(node, named(context, name));
  return readString(script.sightings.code, node, { name, parent: place });
}

/** The members of an array literal or an argument list, with spreads opened. */
export function evaluateItems(holder: Node, context: Context): Item[] {
  const { script } = context;
  const items: Item[] = [];
  let isSpread = false;
  let label: string | undefined;
  for (const node of holder.children) {
    if (node.type === 'Spread') {
      isSpread = true;
      continue;
    }
    const name =
      label ?? (holder.type === 'ArrayExpression' && !isSpread ? items.length : undefined);
    const value = evaluateMember(node, name, context);
    const spread = isSpread && items.length < LONGEST_LIST ? itemsOf(value, context) : undefined;
    if (spread) {
      for (const item of spread) items.push(item);
    } else {
      if (items.length === 0 || holder.type === 'ArgList')
        label ??= labelIn(holder, node, value, context);
      if (value.kind !== 'text' || node.type !== 'String') sight(script.sightings, value);
      items.push({
        value: isSpread && value.kind !== 'unknown' ? { kind: 'unknown' } : value,
        span: node,
        holder,
      });
    }
    isSpread = false;
  }
  return items;
}

/** In `add('bat', rows)` and `[bat, rows]`, a string names what follows it. */
function labelIn(holder: Node, node: Node, value: Value, context: Context): string | undefined {
  const next = holder.children[1];
  const isPair = next !== undefined && /^(Array|Tagged|Object)/.test(next.type);
  if (!next || (holder.type === 'ArrayExpression' && !isPair)) return undefined;
  // Of `prefix + '_idle'`, the part that is known will do.
  const ending =
    node.type === 'BinaryExpression'
      ? /['"]_?(\w+)['"]$/.exec(sourceOf(node, context).slice(-40))
      : null;
  const text = stringOf(value) ?? ending?.[1];
  // A joined palette may start with a letter too.
  if (text && /^([\da-f]{3}){3,}$/.test(text)) return undefined;
  if (!text || !/^[\p{L}_][\p{L}\d_ :/-]{0,60}$/u.test(text)) return undefined;
  if (text.length > 1) return text;
  return node.type === 'VariableName' ? sourceOf(node, context) : undefined;
}

export function evaluateArray(node: Node, context: Context): List {
  const items = evaluateItems(node, context);
  const list: List = { kind: 'list', items, span: node, place: context.place, form: 'literal' };
  const opensText =
    node.children[0]?.type === 'Spread' &&
    !items[0]?.span &&
    items[0]?.value.kind === 'text' &&
    !items[0].value.literal;
  if (!opensText) sight(context.script.sightings, list);
  return list;
}

export function evaluateObject(node: Node, context: Context): Table {
  const { script } = context;
  const table = newTable(node, context.place);
  for (const property of node.children) {
    const { children } = property;
    const [first] = children;
    const last = children.at(-1);
    if (!first || !last) continue;
    if (first.type === 'Spread') {
      spreadInto(table, script.evaluate(last, context), context);
      continue;
    }
    const isMethod = last.type === 'Block';
    const key = keyNamed(
      (isMethod && childOfType(property, 'PropertyDefinition')) || first,
      context,
    );
    const site = key === undefined ? context : named(context, key);
    let value: Value;
    if (isMethod) value = makeFunction(property, site);
    else if (children.length === 1) value = lookUp(sourceOf(first, context), context);
    else value = script.evaluate(last, site);
    sight(script.sightings, value);
    if (key !== undefined) table.entries.set(key, { value, span: last, holder: node });
  }
  sight(script.sightings, table);
  return table;
}

export function makeEnum(node: Node, context: Context): Table {
  const table = newTable(node, context.place);
  const members = childOfType(node, 'EnumBody')?.children ?? [];
  let next = 0;
  members.forEach((member, at) => {
    if (member.type !== 'PropertyName') return;
    const initial = members[at + 1]?.type === 'Equals' ? members[at + 2] : undefined;
    const value = initial ? context.script.evaluate(initial, context) : fromPrimitive(next);
    next = (numberOf(value) ?? next) + 1;
    table.entries.set(sourceOf(member, context), { value, span: initial, holder: node });
  });
  sight(context.script.sightings, table);
  return table;
}

export function lookUp(name: string, { scope, script }: Context): Value {
  const value = scopeDeclaring(name, scope)?.variables.get(name) ?? script.global(name);
  return value ?? { kind: 'unknown', missing: name };
}

export function evaluateTemplate(node: Node, context: Context): Value {
  const { script } = context;
  const { code } = script.sightings;
  if (node.children.length === 0) return readString(code, node);
  const parts: Value[] = [];
  let from = node.from + 1;
  const addUpTo = (to: number) => parts.push(readContent(code, { file: node.file, from, to }, '`'));
  for (const interpolation of node.children) {
    addUpTo(interpolation.from);
    parts.push(script.evaluate(interpolation.children[0], context));
    from = interpolation.to;
  }
  addUpTo(node.to - 1);
  const text = concatenate(parts, script.budget);
  return text.kind === 'text' ? { ...text, literal: node } : text;
}
