import { childOfType, type Node } from '../syntax/tree.ts';
import {
  type Callable,
  type CallSite,
  type Item,
  NOTHING,
  sight,
  type Table,
  UNKNOWN,
  type Value,
} from '../values/value.ts';
import { type Context, draws, named, newTable, skip, sourceOf } from './context.ts';
import { bindingsIn, bindInOrder, keyNamed } from './patterns.ts';

/** A longer function is not a helper: it is looked through once, not followed on every call. */
const LONGEST_HELPER = 4000;

/** Enough to mirror rows cell by cell. A helper that needs more is generating pixels of its own. */
const STEPS_PER_CELL = 24;

/** Signs that a function puts rows or palettes together, or hands them to one that may. */
const BUILDING =
  /concat|assign|reverse|pad(End|Start)|[[{,]\s*\.\.\.|\b[a-z]\w*\(\s*(rows|grid|art|map|frames?)\b/;

function cellsIn(rows: Value | undefined): number {
  const first = rows?.kind === 'list' ? rows.items[0]?.value : undefined;
  return rows?.kind === 'list' && first?.kind === 'text'
    ? rows.items.length * first.value.length
    : 0;
}

const holdsRows = ({ value }: Item) =>
  value.kind === 'list' || (value.kind === 'text' && value.value.includes('\n'));

export function makeFunction(node: Node, home: Context): Callable {
  const { script } = home;
  const parameters = bindingsIn(childOfType(node, 'ParamList') ?? node);
  const body = node.children.at(-1);
  const source = sourceOf(node, home);
  const onlyPaints = draws(source) && !BUILDING.test(source);
  let isRunning = false;

  const run = (args: readonly Item[] | undefined, { place, unsure }: CallSite): Value => {
    const scope = { variables: new Map(), parent: home.scope };
    const inHelper = home.inHelper || (args?.some(holdsRows) ?? false);
    const context = { script, scope, place, unsure, inHelper };
    script.visited.add(node);
    isRunning = true;
    bindInOrder(parameters, args, context);
    const result =
      body?.type === 'Block' ? resultOf(body, context) : script.evaluate(body, context);
    isRunning = false;
    return result;
  };
  skip(node, home, () =>
    sight(script.sightings, run(undefined, { place: home.place, unsure: true })),
  );

  const invoke = (args: readonly Item[], site: CallSite): Value => {
    if (isRunning) return UNKNOWN;
    // Following a function that only paints what it is given would find nothing new.
    if (script.visited.has(node) && onlyPaints) return UNKNOWN;
    const isAffordable = node.to - node.from <= LONGEST_HELPER && script.budget.afford(1);
    if (!isAffordable && script.visited.has(node)) return UNKNOWN;
    const cells = cellsIn(args[0]?.value);
    return cells > 0
      ? script.budget.within(8000 + cells * STEPS_PER_CELL, () => run(args, site))
      : run(args, site);
  };
  return { kind: 'function', body: source, invoke };
}

function resultOf(body: Node, context: Context): Value {
  const exit = context.script.execute(body, context);
  if (typeof exit === 'object') return exit.returned;
  // A return under a condition that is not known may have been passed over.
  return sourceOf(body, context).includes('return') ? UNKNOWN : NOTHING;
}

/** One table stands for a class and all its instances, and is `this` inside it. */
export function makeClass(node: Node, outer: Context): Table {
  const table = newTable(node, outer.place);
  const variables = new Map<string, Value>([['this', table]]);
  const name = childOfType(node, 'VariableDefinition');
  if (name) variables.set(sourceOf(name, outer), table);
  const context = { ...outer, scope: { variables, parent: outer.scope } };
  for (const member of childOfType(node, 'ClassBody')?.children ?? []) {
    const keyNode = member.children.find(({ type }) => /Definition$|^String$/.test(type));
    const key = keyNode && keyNamed(keyNode, context);
    const initial = childOfType(member, 'Equals') && member.children.at(-1);
    if (key === undefined) {
      outer.script.execute(childOfType(member, 'Block'), context);
    } else if (member.type === 'MethodDeclaration') {
      table.entries.set(key, { value: makeFunction(member, named(context, key)) });
    } else if (initial) {
      const value = outer.script.evaluate(initial, named(context, key));
      sight(outer.script.sightings, value);
      table.entries.set(key, { value, span: initial });
    }
  }
  sight(outer.script.sightings, table);
  return table;
}
