import { readContent, readString } from '../../syntax/strings.ts';
import { hasSign } from '../../syntax/signs.ts';
import type { Node } from '../../syntax/tree.ts';
import { numberLiteral, type Place } from '../../values/value.ts';
import { call, iterable } from '../calls.ts';
import { numberOf } from '../conversions.ts';
import { itemAt, member } from '../members.ts';
import { attributed, define, spreadInto } from '../stores.ts';
import { concatenate, textAt, textIn } from '../texts.ts';
import {
  Callable,
  List,
  Marked,
  markOf,
  Pattern,
  type Scope,
  type Slot,
  Thing,
  type Value,
} from '../values.ts';
import { compile, type Context, type Evaluate, isFunction, sourceOf } from './context.ts';
import { compileFunction, defineMethod, keyNodeOf } from './functions.ts';
import { makesSomething, named, sighter, under } from './naming.ts';
import { compileKey, fixedKey } from './patterns.ts';
import { readVariable } from './variables.ts';

/** A number of 6 or 8 hex digits may be a colour, and so remembers where it is written. */
export function numberIn(node: Node, context: Context): Value {
  const written = sourceOf(node, context);
  if (written.length < 8 && !/[_n]|^0\d/.test(written)) return Number(written);
  if (written.endsWith('n'))
    return written.length < 1 << 16 ? BigInt(written.slice(0, -1).replaceAll('_', '')) : 0n;
  if (/^0[0-7]+$/.test(written)) return parseInt(written, 8);
  const source = numberLiteral(written, node);
  if (source.kind !== 'number') return NaN;
  const isColour =
    (source.hexDigits === 6 || source.hexDigits === 8) && node.from < context.script.written;
  return isColour ? new Marked(source.value, undefined, 0, source) : source.value;
}

function stringIn(node: Node, { script }: Context, place: Place | undefined): Marked {
  const text = readString(script.code, node, place);
  return new Marked(text.value, undefined, 0, node.from < script.written ? text : undefined);
}

export function compileString(node: Node, context: Context): Evaluate {
  let value: Marked | undefined;
  return () => (value ??= stringIn(node, context, context.m.place));
}

export function compilePattern(node: Node, context: Context): Evaluate {
  const { m } = context;
  const [, source = '', flags = ''] = /^\/(.*)\/(\w*)$/.exec(sourceOf(node, context)) ?? [];
  return () => Object.assign(new Pattern(m.epoch, node), { source, flags });
}

/** The stretches of a template around its interpolations, and those. */
function partsOf(node: Node, context: Context): { texts: Marked[]; values: Evaluate[] } {
  const starts = [node.from + 1, ...node.children.map(({ to }) => to)];
  const texts = starts.map((from, at) => {
    const to = Math.max(from, node.children[at]?.from ?? node.to - 1);
    const text = readContent(context.script.code, { file: node.file, from, to }, '`');
    return new Marked(text.value, undefined, 0, from < context.script.written ? text : undefined);
  });
  return { texts, values: node.children.map(({ children }) => compile(children[0], context)) };
}

/** Text in which a colour may be set out as an element or a shadow. */
export const mayBeMarkup = (node: Node, context: Context): boolean =>
  node.to - node.from < 2000 &&
  (hasSign(context.script.signs.sinks, node) || /px |em |class=/.test(sourceOf(node, context)));

export function compileTemplate(node: Node, context: Context, tag?: string): Evaluate {
  const { m } = context;
  const sight = sighter(context);
  if (node.children.length === 0 && node.from < context.script.written) {
    let value: Marked | undefined;
    return () => {
      if (!value) {
        const text = { ...readString(context.script.code, node, m.place), tag };
        value = new Marked(text.value, undefined, 0, text);
        value.written = text;
        sight(value);
      }
      return value;
    };
  }
  const { texts, values } = partsOf(node, context);
  const isMarkup = mayBeMarkup(node, context);
  const isTall = texts.some(({ value }) => String(value).includes('\n'));
  return (scope) => {
    const parts: Value[] = [];
    texts.forEach((text, at) => {
      parts.push(text);
      if (values[at]) parts.push(values[at](scope));
    });
    if (isMarkup) m.observer?.composed(parts);
    const joined = concatenate(m, parts);
    const source = textIn(joined);
    if (!source || !(joined instanceof Marked)) return joined;
    const value = new Marked(
      joined.value,
      joined.mark,
      joined.guess,
      textAt(source, node, m.place, tag),
    );
    value.marks = joined.marks;
    if (isTall || tag) sight(value);
    return value;
  };
}

/** A tag that the code does not define, such as an engine's, leaves the text as it is. */
export function compileTagged(node: Node, context: Context): Evaluate {
  const [tagNode, template] = node.children;
  if (!tagNode || !template) return () => undefined;
  const { m } = context;
  const [ownerNode, keyNode] = tagNode.type === 'MemberExpression' ? tagNode.children : [];
  const name = fixedKey(keyNode, context);
  const owner = compile(name === undefined ? undefined : ownerNode, context);
  const tag = name === undefined ? compile(tagNode, context) : undefined;
  const whole = compileTemplate(template, context, sourceOf(tagNode, context));
  let parts: ReturnType<typeof partsOf> | undefined;
  return (scope) => {
    const self = owner(scope);
    const target = tag ? tag(scope) : member(m, self, name!);
    // Golfed code calls methods this way, as in join``.
    if (name === 'getContext' || (target instanceof Callable && !target.isWritten))
      return call(m, target, self, [whole(scope)]);
    if (!(target instanceof Callable)) return whole(scope);
    const isPlain = template.children.length === 0;
    const { texts, values } = (parts ??= partsOf(template, context));
    const strings = m.newList(isPlain ? [whole(scope)] : [...texts]);
    define(m, strings, 'raw', strings);
    return target.run(self, [strings, ...values.map((value) => value(scope))]);
  };
}

export interface Items {
  readonly values: Value[];
  readonly slots: readonly (Slot | undefined)[];
}

const LABEL = /^[\p{L}_][\p{L}\d_ :/-]{0,60}$/u;

/** In `add('bat', rows)` and `[bat, rows]`, a string names what follows it. */
function labelOf(node: Node, value: Value, context: Context): string | undefined {
  const known =
    value instanceof Marked && !value.guess && typeof value.value === 'string'
      ? value.value
      : undefined;
  // Of `prefix + '_idle'`, the part that is known will do.
  const text =
    known ??
    (node.type === 'BinaryExpression'
      ? /['"]_?(\w+)['"]$/.exec(sourceOf(node, context).slice(-40))?.[1]
      : undefined);
  // A joined palette may start with a letter too.
  if (text === undefined || /^([\da-f]{3}){3,}$/.test(text)) return undefined;
  if (text.length > 1) return LABEL.test(text) ? text : undefined;
  return node.type === 'VariableName' ? sourceOf(node, context) : undefined;
}

/** The members of an array literal or an argument list, with spreads opened. */
export function compileItems(
  holder: Node,
  context: Context,
  visitorsFirst = false,
): (scope: Scope) => Items {
  const { m } = context;
  const isList = holder.type === 'ArrayExpression';
  const nodes = holder.children.filter(({ type }) => type !== 'Spread');
  const slots = nodes.map((span) => ({ span, holder }));
  const isConstant = ({ type }: Node) => type === 'Number' || type === 'String';
  if (isList && nodes.length === holder.children.length && nodes.every(isConstant)) {
    let values: Value[] | undefined;
    const constantOf = (node: Node, name: number) =>
      node.type === 'Number'
        ? numberIn(node, context)
        : stringIn(node, context, { name, parent: m.place });
    return () => ({ values: (values ??= nodes.map(constantOf)).slice(), slots });
  }

  const mayLabel = isList
    ? /^(Array|Tagged|Object)/.test(nodes[1]?.type ?? '')
    : nodes.slice(1).some((node) => makesSomething(node));
  const members = holder.children.flatMap((node, at) => {
    if (node.type === 'Spread') return [];
    const isSpread = holder.children[at - 1]?.type === 'Spread';
    const evaluate =
      visitorsFirst && isFunction(node)
        ? compileFunction(node, context, true)
        : compile(node, context);
    const makes = makesSomething(node) && !isFunction(node);
    return [
      {
        node,
        evaluate,
        isSpread,
        makes,
        sight: node.type === 'String' || node.type === 'Number' ? undefined : sighter(context),
      },
    ];
  });
  const hasSpread = members.some(({ isSpread }) => isSpread);
  // Most calls pass only what exists already, and so have nothing to name.
  if (!hasSpread && !members.some(({ makes }) => makes)) {
    const unset = members.map((): Value => undefined);
    return (scope) => {
      const values = unset.slice();
      for (let at = 0; at < members.length; at++) {
        const { evaluate, sight } = members[at]!;
        const value = (values[at] = evaluate(scope));
        if (typeof value === 'object') sight?.(value);
      }
      return { values, slots };
    };
  }
  return (scope) => {
    const values: Value[] = [];
    const places: (Slot | undefined)[] = [];
    let label: string | undefined;
    for (let at = 0; at < members.length; at++) {
      const { node, evaluate, isSpread, makes, sight } = members[at]!;
      const name = label ?? (isList && !isSpread ? values.length : undefined);
      const place =
        name === undefined
          ? node.type === 'BinaryExpression' && m.place
          : { name, parent: m.place };
      const value = makes && place ? under(m, place, () => evaluate(scope)) : evaluate(scope);
      if (isSpread) {
        const list = iterable(m, value);
        m.allocate(values.length + list.size);
        const isOfCells = !(list.items[0] instanceof Thing) && list.row !== undefined;
        for (let each = 0; each < list.size; each++) {
          values.push(isOfCells ? itemAt(m, list, each) : list.items[each]);
          places.push(list.places?.[each]);
        }
        continue;
      }
      if (mayLabel && (at === 0 || !isList)) label ??= labelOf(node, value, context);
      if (typeof value === 'object') sight?.(value);
      values.push(value);
      if (hasSpread) places.push(slots[at]);
    }
    return { values, slots: hasSpread ? places : slots };
  };
}

export function compileList(node: Node, context: Context): Evaluate {
  const { m } = context;
  const items = compileItems(node, context);
  const sight = sighter(context);
  // Members that are worked out are no cells, though the rest of the reader wants to know where they are.
  const isWrittenOut = node.children.every(
    ({ type }) => !/^(Binary|Conditional)Expression$/.test(type),
  );
  return (scope) => {
    const { values, slots } = items(scope);
    m.allocate(values.length);
    const list = new List(m.epoch, node, m.place, values);
    const opensText =
      node.children[0]?.type === 'Spread' &&
      values.length > 0 &&
      !slots[0] &&
      !textIn(values[0])?.literal;
    list.places = opensText && !slots.some(Boolean) ? undefined : slots;
    list.isLiteral = !opensText && (isWrittenOut || !values.some(markOf));
    if (list.isLiteral) sight(list);
    return list;
  };
}

export function compileObject(node: Node, context: Context): Evaluate {
  const { m } = context;
  const slots = new Map<string, Slot>();
  const fillers = node.children.flatMap((property): ((scope: Scope, thing: Thing) => void)[] => {
    const [key, last] = [keyNodeOf(property), property.children.at(-1)];
    if (!key || !last) return [];
    if (key.type === 'Spread') {
      const source = compile(last, context);
      return [(scope, thing) => spreadInto(m, thing, source(scope))];
    }
    const fixed =
      fixedKey(key, context) ??
      (key.type === 'String' ? readString(context.script.code, key).value : undefined);
    const keyOf = fixed === undefined ? compileKey(key, context) : () => fixed;
    if (last.type === 'Block') {
      const make = compileFunction(property, context);
      return [
        (scope, thing) => {
          const name = keyOf(scope);
          defineMethod(
            context,
            property,
            thing,
            name,
            under(m, { name, parent: m.place }, () => make(scope)) as Callable,
          );
        },
      ];
    }
    const slot = { span: last, holder: node };
    if (fixed !== undefined) slots.set(fixed, slot);
    const sight = sighter(context);
    const value =
      property.children.length === 1
        ? readVariable(fixed ?? '', context)
        : fixed === undefined
          ? compile(last, context)
          : named(fixed, last, context);
    return [
      (scope, thing) => {
        const name = keyOf(scope);
        const result =
          fixed === undefined
            ? under(m, { name, parent: m.place }, () => value(scope))
            : value(scope);
        if (typeof result === 'object') sight(result);
        if (name === '__proto__' && result instanceof Thing) thing.proto = result;
        define(
          m,
          thing,
          name,
          m.tested && /^(fill|background|colou?r)/.test(name) ? attributed(m, result) : result,
          slot,
        );
      },
    ];
  });
  const sight = sighter(context);
  const hasSpread = node.children.some(({ children }) => children[0]?.type === 'Spread');
  return (scope) => {
    const thing = m.newThing(node);
    m.spend(fillers.length * 2);
    if (!hasSpread) thing.slots = slots;
    for (const fill of fillers) fill(scope, thing);
    sight(thing);
    return thing;
  };
}

export function compileEnum(node: Node, context: Context): Evaluate {
  const { m } = context;
  const children = node.children.at(-1)?.children ?? [];
  const members = children.flatMap((key, at) => {
    const initial = children[at + 1]?.type === 'Equals' ? children[at + 2] : undefined;
    return key.type === 'PropertyName'
      ? [{ name: sourceOf(key, context), initial, value: initial && compile(initial, context) }]
      : [];
  });
  return (scope) => {
    const thing = m.newThing(node);
    let next = 0;
    for (const { name, initial, value } of members) {
      const result = value ? value(scope) : next;
      next = numberOf(m, result) + 1;
      define(m, thing, name, result, initial && { span: initial, holder: node });
    }
    context.script.seen.add(thing);
    return thing;
  };
}
