import type { Node } from '../syntax/tree.ts';
import { truthOf, UNKNOWN } from '../values/value.ts';
import { type Context, draws, type Exit, inNewScope, sourceOf, unsurely } from './context.ts';
import { itemsOf, keysOf } from './members.ts';
import { bind, bindingsIn } from './patterns.ts';

/** Enough to mirror a row or go through a table of colours, and too little to generate a world. */
const COUNTING_STEPS = 5000;

/** A loop that paints, or whose turns are not known, is looked through once instead. */
export function executeFor({ children }: Node, outer: Context): Exit {
  const [head, body] = children.slice(-2);
  if (!head || !body) return undefined;
  const context = inNewScope(outer);
  const paints = draws(sourceOf(body, context));
  return head.type === 'ForSpec'
    ? executeCounting(head, body, paints, context)
    : executeEach(head, body, paints, context);
}

function lookThrough(body: Node, context: Context): undefined {
  const { visited } = context.script;
  if (visited.has(body) && draws(sourceOf(body, context))) return;
  visited.add(body);
  context.script.execute(body, unsurely(context));
}

function executeEach(head: Node, body: Node, paints: boolean, context: Context): Exit {
  const { script } = context;
  const target = head.children.at(-3);
  const subject = script.evaluate(head.children.at(-1), context);
  const isPixels = subject.kind === 'text' || (paints && subject.kind === 'list');
  const items = isPixels
    ? undefined
    : head.type === 'ForInSpec'
      ? keysOf(subject, context)
      : itemsOf(subject, context);
  if (!target) return undefined;
  if (!items?.length) {
    bind(target, UNKNOWN, context);
    return lookThrough(body, context);
  }
  for (const { value } of items.slice()) {
    if (!script.budget.afford(1)) return lookThrough(body, context);
    bind(target, value, context);
    const exit = script.execute(body, context);
    if (exit === 'break') break;
    if (typeof exit === 'object') return exit;
  }
  return undefined;
}

function executeCounting(head: Node, body: Node, paints: boolean, context: Context): Exit {
  const { script } = context;
  const [start] = head.children;
  const split = head.children.findLastIndex(({ type }) => type === ';');
  const test = split > 1 ? head.children[split - 1] : undefined;
  const update = head.children[split + 1];
  script.execute(start, context);

  const isNested = /\bfor\s*\(/.test(sourceOf(body, context));
  const run = (): Exit | 'unknown' => {
    for (let turns = 0; script.budget.afford(1); turns++) {
      const goesOn = truthOf(script.evaluate(test, context));
      if (!goesOn) return goesOn === false && turns > 0 ? undefined : 'unknown';
      const exit = script.execute(body, context);
      if (exit === 'break') return undefined;
      if (typeof exit === 'object') return exit;
      script.evaluate(update, context);
    }
    return 'unknown';
  };
  const exit =
    paints || isNested || context.unsure ? 'unknown' : script.budget.within(COUNTING_STEPS, run);
  if (exit !== 'unknown') return exit;
  for (const { target } of start ? bindingsIn(start) : []) bind(target, UNKNOWN, context);
  return lookThrough(body, context);
}
