import { childOfType, type Node } from '../syntax/tree.ts';
import { sight, stringOf, UNKNOWN, type Value } from '../values/value.ts';
import { spreadInto } from './built-ins.ts';
import { type Context, sourceOf } from './context.ts';
import { lookUp } from './literals.ts';
import { namesDeclared } from './patterns.ts';

function importedBy(node: Node, context: Context): Value | undefined {
  const specifier = childOfType(node, 'from') && node.children.at(-1);
  return (
    specifier && context.script.load(stringOf(context.script.evaluate(specifier, context)) ?? '')
  );
}

function exportOf(exports: Value, name: string, alias: string): Value {
  const item = exports.kind === 'table' ? exports.entries.get(name) : undefined;
  return item?.value ?? { kind: 'unknown', missing: alias };
}

/** The `name as alias` pairs between braces. */
function aliasesIn(group: Node | undefined, context: Context): [name: string, alias: string][] {
  const pairs: [string, string][] = [];
  group?.children.forEach((node, at, nodes) => {
    const word = sourceOf(node, context);
    const last = pairs.at(-1);
    if (nodes[at - 1]?.type === 'as' && last) last[1] = word;
    else if (node.type !== 'as' && node.type !== 'type') pairs.push([word, word]);
  });
  return pairs;
}

export function executeImport(node: Node, context: Context): undefined {
  const exports = importedBy(node, context) ?? UNKNOWN;
  const { variables } = context.scope;
  for (const [name, alias] of aliasesIn(childOfType(node, 'ImportGroup'), context)) {
    variables.set(alias, exportOf(exports, name, alias));
  }
  const whole = childOfType(node, 'VariableDefinition');
  if (!whole) return;
  const alias = sourceOf(whole, context);
  const isNamespace = childOfType(node, 'Star') && exports.kind === 'table';
  variables.set(alias, isNamespace ? exports : exportOf(exports, 'default', alias));
}

export function executeExport(node: Node, context: Context): undefined {
  const { script } = context;
  const { entries } = script.exports;
  const other = importedBy(node, context);
  const group = childOfType(node, 'ExportGroup');
  const last = node.children.at(-1)!;
  if (group) {
    for (const [name, alias] of aliasesIn(group, context)) {
      entries.set(alias, { value: other ? exportOf(other, name, alias) : lookUp(name, context) });
    }
  } else if (other) {
    spreadInto(script.exports, other, context);
  } else if (last.type.endsWith('Declaration')) {
    script.execute(last, context);
    for (const name of namesDeclared(last, script.sightings.code)) {
      entries.set(childOfType(node, 'default') ? 'default' : name, {
        value: lookUp(name, context),
      });
    }
  } else {
    const value = script.evaluate(last, context);
    sight(script.sightings, value);
    entries.set('default', { value });
  }
}
