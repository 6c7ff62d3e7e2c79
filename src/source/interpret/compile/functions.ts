import { hasSign } from '../../syntax/signs.ts';
import { childOfType, type Node } from '../../syntax/tree.ts';
import { call, instantiate } from '../calls.ts';
import { member, prototypeOf } from '../members.ts';
import type { Written } from '../script.ts';
import { define } from '../stores.ts';
import { textIn } from '../texts.ts';
import { Accessor, Callable, List, type Run, Scope, Thing, type Value } from '../values.ts';
import {
  compile,
  type Context,
  ENDS,
  type Evaluate,
  nodesIn,
  sourceOf,
  within,
} from './context.ts';
import { named, sighter, under } from './naming.ts';
import { bindingsIn, compileBinding, compileKey, declaresField, namesIn } from './patterns.ts';
import { readVariable, writeVariable } from './variables.ts';

const DEEPEST = 100;
const MOST_CLOSURES = 12;

/** Variables that the code cannot name. */
export const HIDDEN = { parent: '%parent', fields: '%fields', yielded: '%yielded' };

const holdsRows = (value: Value) =>
  typeof value === 'object' && (textIn(value)?.value.includes('\n') ?? value instanceof List);

/** Declares the `var`s of a function or script, wherever in it they stand. */
export function hoist(body: Node, { names, script }: Context): void {
  for (const node of nodesIn(body)) {
    if (node.children[0]?.type !== 'var') continue;
    const holder = node.type === 'VariableDeclaration' ? node : node.children[1];
    for (const name of holder ? namesIn(holder, script.code) : []) names.declare(name);
  }
}

type Body = (home: Scope, self: Value, args: readonly Value[], own: Callable) => Value;

function compileBody(node: Node, outer: Context): Body {
  const context = { ...within(outer, 'function'), meter: { weight: 0, depth: 0 } };
  const { m, names, script } = context;
  const list = childOfType(node, 'ParamList');
  const body = node.children.at(-1)!;
  const variable = (name: string | undefined) => {
    if (name === undefined) return undefined;
    names.declare(name);
    return writeVariable(name, context);
  };
  const isArrow = node.type === 'ArrowFunction';
  const ownName =
    node.type === 'FunctionExpression' ? childOfType(node, 'VariableDefinition') : undefined;
  const usesArguments =
    !isArrow && body.to - body.from < 20_000 && sourceOf(body, context).includes('arguments');
  const setSelf = variable(isArrow ? undefined : 'this');
  const setOwn = variable(ownName && sourceOf(ownName, context));
  const setArguments = variable(usesArguments ? 'arguments' : undefined);
  const setYielded = variable(childOfType(node, 'Star') && HIDDEN.yielded);
  for (const name of list ? namesIn(list, script.code) : []) names.declare(name);
  hoist(body, context);

  const parameters = (list ? bindingsIn(list) : [])
    .filter(({ target }) => sourceOf(target, context) !== 'this')
    .map((binding) => ({
      assign: compileBinding(binding, context),
      isRest: binding.isRest,
      field: declaresField(binding.target, script.code)
        ? {
            name: sourceOf(binding.target, context),
            read: readVariable(sourceOf(binding.target, context), context),
          }
        : undefined,
    }));
  const execute = body.type === 'Block' ? context.statement(body, context) : undefined;
  const evaluate = execute ? undefined : compile(body, context);
  const weight = 4 + parameters.length + context.meter.weight;
  const { home: latest, size } = names.frame;
  const unset = Array.from<Value>({ length: size });

  return (home, self, args, own) => {
    m.spend(weight);
    const scope = (latest.last = new Scope(m.epoch, home, unset.slice()));
    setOwn?.(scope, own);
    setSelf?.(scope, self);
    setArguments?.(scope, m.newList([...args], m.slots));
    const yielded = setYielded && m.newList([]);
    setYielded?.(scope, yielded);
    const { slots } = m;
    for (let at = 0; at < parameters.length; at++) {
      const { assign, isRest, field } = parameters[at]!;
      assign(scope, isRest ? m.newList(args.slice(at), slots?.slice(at)) : args[at]);
      if (field && self instanceof Thing) define(m, self, field.name, field.read(scope));
    }
    if (evaluate) return evaluate(scope);
    const hasResult = execute!(scope) === ENDS.return;
    return yielded ?? (hasResult ? m.result : undefined);
  };
}

/** `isVisitor` is for a function that is handed straight to a method such as `map`, and is never tried alone. */
export function compileFunction(
  node: Node,
  context: Context,
  isVisitor = false,
): (scope: Scope) => Callable {
  const { m, script } = context;
  const list = childOfType(node, 'ParamList');
  const written: Written = {
    node,
    script,
    closures: [],
    parameters: list ? bindingsIn(list).length : 0,
    isCalled: false,
  };
  const onlyPaints = hasSign(script.signs.sinks, node) && !hasSign(script.signs.art, node);
  const paints = onlyPaints && !isVisitor;
  const isMethod = node.type === 'MethodDeclaration';
  let body: Body | undefined;
  return (home) => {
    const { place: homePlace, inHelper: isInHelper } = m;
    const run: Run = (self, args) => {
      if (m.depth >= DEEPEST) return m.newUnknown();
      body ??= compileBody(node, context);
      const { place, basePlace, inHelper } = m;
      written.isCalled = true;
      m.depth++;
      m.inHelper = isInHelper || args.some(holdsRows);
      // What it makes goes by the name that the caller gives the result, if it gives one.
      if (!isVisitor && !m.inHelper && (place === basePlace || isMethod)) m.place = homePlace;
      if (!isVisitor) m.basePlace = m.place;
      const result = body(home, self, args, callable);
      m.depth--;
      m.place = place;
      m.basePlace = basePlace;
      m.inHelper = inHelper;
      return result;
    };
    const painting: Run = (self, args) =>
      m.observer
        ? m.observer.repaint(callable, self, args, () => run(self, args))
        : run(self, args);
    const callable = new Callable(m.epoch, node, paints ? painting : run);
    callable.isWritten = true;
    callable.paints = onlyPaints;
    m.spend(4);
    if (written.closures.length === 0)
      script.functions.push(Object.assign(written, { place: homePlace, isVisitor }));
    if (written.closures.length < (isVisitor ? 1 : MOST_CLOSURES)) written.closures.push(callable);
    return callable;
  };
}

/** Adds a method, a getter or a setter, as `node` declares it. */
export function defineMethod(
  context: Context,
  node: Node,
  owner: Thing,
  name: string,
  method: Callable,
): void {
  const { m } = context;
  const kind = node.children.find(({ type }) => type === 'get' || type === 'set')?.type;
  if (!kind) return define(m, owner, name, method);
  const known = owner.entries?.get(name);
  const accessor = known instanceof Accessor ? known : new Accessor(m.epoch, node);
  accessor[kind === 'get' ? 'getter' : 'setter'] = method;
  method.home = owner;
  define(m, owner, name, accessor);
}

const MODIFIERS = /^(static|async|get|set|Star|readonly|abstract|override|declare|accessor)$/;

export const keyNodeOf = (member: Node): Node | undefined =>
  member.children.find(({ type }) => !MODIFIERS.test(type));

/** A field's value is worked out as in a method of its own, with `this`. */
function compileField(
  node: Node,
  name: string,
  outer: Context,
): (scope: Scope, self: Value) => Value {
  const context = within(outer, 'function');
  context.names.declare('this');
  const setSelf = writeVariable('this', context);
  const initial = childOfType(node, 'Equals')
    ? named(name, node.children.at(-1), context)
    : undefined;
  const block =
    node.type === 'StaticBlock' ? context.statement(node.children.at(-1), context) : undefined;
  const sight = sighter(context);
  return (home, self) => {
    const scope = (context.names.frame.home.last = new Scope(outer.m.epoch, home));
    setSelf(scope, self);
    block?.(scope);
    const value = initial?.(scope);
    sight(value);
    return value;
  };
}

export function compileClass(node: Node, outer: Context): Evaluate {
  const { m, script } = outer;
  const heir = node.children.findIndex(({ type }) => type === 'extends');
  const parentOf = heir < 0 ? undefined : compile(node.children[heir + 1], outer);
  const context = within(outer, 'loop');
  const nameNode = childOfType(node, 'VariableDefinition');
  const variables = [
    HIDDEN.parent,
    HIDDEN.fields,
    nameNode ? sourceOf(nameNode, context) : '%class',
  ];
  for (const name of variables) context.names.declare(name);
  const [setParent, setFields, setClass] = variables.map((name) => writeVariable(name, context));
  const members = (childOfType(node, 'ClassBody')?.children ?? []).flatMap((each) => {
    const key = keyNodeOf(each);
    const isMethod = each.type === 'MethodDeclaration';
    if (!key || (isMethod && each.children.at(-1)?.type !== 'Block')) return [];
    const isBlock = each.type === 'StaticBlock';
    const make = isMethod ? compileFunction(each, context) : undefined;
    const field = isMethod
      ? undefined
      : compileField(each, isBlock ? '' : sourceOf(key, context), context);
    const keyOf = isBlock ? () => undefined : compileKey(key, context);
    return [{ node: each, isStatic: Boolean(childOfType(each, 'static')), keyOf, make, field }];
  });

  return (home) => {
    const parent = parentOf?.(home);
    const scope = new Scope(m.epoch, home);
    const { place } = m;
    const written: Written = { node, script, closures: [], place, parameters: 8, isCalled: false };
    const fill = (owner: Value, isStatic: boolean) => {
      for (const each of members) {
        if (!each.field || each.isStatic !== isStatic || !(owner instanceof Thing)) continue;
        const name = each.keyOf(scope);
        const value = under(m, place ?? { name: '' }, () => each.field!(scope, owner));
        const isDeclaredOnly = !childOfType(each.node, 'Equals') && owner.entries?.has(name ?? '');
        if (name !== undefined && !isDeclaredOnly)
          define(m, owner, name, value, { span: each.node.children.at(-1)! });
      }
    };
    let constructor: Callable | undefined;
    const maker = new Callable(m.epoch, node, (self, args) => {
      written.isCalled = true;
      if (!constructor && parent instanceof Callable) call(m, parent, self, args);
      if (!constructor || !parentOf) fill(self, false);
      return constructor?.run(self, args);
    });
    maker.isWritten = true;
    maker.place = place;
    maker.build = (args) => {
      const self = instantiate(m, maker);
      const result = maker.run(self, args);
      return result instanceof Thing ? result : self;
    };
    const prototype = prototypeOf(m, maker);
    if (parent instanceof Thing) {
      const inherited = member(m, parent, 'prototype');
      maker.proto = parent;
      prototype.proto = inherited instanceof Thing ? inherited : undefined;
    }
    setParent!(scope, parent);
    setFields!(scope, new Callable(m.epoch, node, (self) => void fill(self, false)));
    setClass!(scope, maker);
    for (const each of members) {
      if (!each.make) continue;
      const name = each.keyOf(scope)!;
      const method = under(m, { name, parent: place }, () => each.make!(scope)) as Callable;
      if (name === 'constructor') (constructor = method).home = prototype;
      else defineMethod(context, each.node, each.isStatic ? maker : prototype, name, method);
    }
    fill(maker, true);
    written.closures.push(maker);
    script.functions.push(written);
    return maker;
  };
}
