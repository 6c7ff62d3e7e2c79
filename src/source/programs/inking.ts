import { readColour, readDigits } from '../find/colours.ts';
import type { Cell } from '../interpret/values.ts';
import type { Parsed } from '../parsing/parsed.ts';
import { countUpTo } from '../syntax/lines.ts';
import type { Node } from '../syntax/tree.ts';
import { type Blank, isDrawingOf } from '../trace/blanks.ts';
import type { Drawing } from '../trace/drawing.ts';
import type { Outcome } from '../trace/explorer.ts';

// An erased frame paints next to nothing. A second trace, of code in which it has ink, shows how it is drawn.

/** The first character that some table gives a colour. */
function someKey({ sightings }: Outcome): string | undefined {
  for (const { values } of sightings.values())
    for (const table of values)
      for (const [key, { value }] of table.kind === 'table' ? table.entries : [])
        if (/^[a-z1-9]$/i.test(key) && (readColour(value) ?? readDigits(value))) return key;
  return undefined;
}

/** The code of a cell that is not empty, and is as long as this code of one that is. */
function inked(code: string, key: string): string {
  if (/^0[bx]0+$/i.test(code)) return code.slice(0, 2).padEnd(code.length, '1');
  return code.replace(/[^'"]/, (empty) =>
    '. _'.includes(empty) ? key : String.fromCharCode(empty.charCodeAt(0) + 1),
  );
}

const isCharacter = ({ value }: Cell) => String(value).length === 1;

/** One empty cell stays as it is, to show that such cells are transparent. */
const cellsToInk = ({ empty }: Blank) => empty.toSpliced(1, 1);

/** A tree in which these cells, which are in order, give the value of `ink`. Each keeps its place. */
function withValue(root: Node, cells: readonly Cell[], ink: Node): Node {
  const starts = cells.map(({ from }) => from);
  const change = (node: Node): Node => {
    const cell = cells[countUpTo(starts, node.to) - 1];
    if (!cell || cell.from < node.from) return node;
    return cell.from === node.from && cell.to === node.to
      ? { ...node, type: 'ParenthesizedExpression', children: [ink] }
      : { ...node, children: node.children.map(change) };
  };
  return change(root);
}

/** The file with ink in its blanks. Every offset holds. */
function withInk(file: Parsed, blanks: readonly Blank[], key: string): Parsed {
  const all = blanks
    .flatMap(cellsToInk)
    .filter((cell) => cell.file === file.path)
    .sort((a, b) => a.from - b.from)
    .filter((cell, at, sorted) => cell.from >= (sorted[at - 1]?.to ?? 0));
  if (all.length === 0) return file;
  const cells = all.filter(isCharacter);
  const parts = cells.flatMap(({ from, to }, at) => [
    file.script.slice(cells[at - 1]?.to, from),
    inked(file.script.slice(from, to), key),
  ]);
  const script = parts.join('') + file.script.slice(cells.at(-1)?.to);
  if (cells.length === all.length || !file.tree) return { ...file, script };
  // A gap or a `null` has no character to change, so its ink is written once, after the code.
  const [type, code] = /[a-z]/i.test(key)
    ? ['String', `'${key}'`]
    : ['Number', key.replace(/\D/, '1')];
  const ink = {
    type,
    file: file.path,
    from: script.length,
    to: script.length + code.length,
    children: [],
  };
  const others = all.filter((cell) => !isCharacter(cell));
  return { ...file, script: script + code, tree: withValue(file.tree, others, ink) };
}

/** Gives each file with ink in the blanks that a trace found, and the same object each time. */
export function inkerFor(outcome: Outcome): (file: Parsed) => Parsed {
  const [files, key] = [new Map<Parsed, Parsed>(), someKey(outcome) ?? '#'];
  return (file) =>
    files.get(file) ?? files.set(file, withInk(file, outcome.blanks, key)).get(file)!;
}

/** A drawing of an inked blank, with the cells as they really are. */
function withoutInk({ layout, inks, ...drawing }: Drawing, blank: Blank): Drawing {
  const changed = new Set(cellsToInk(blank).map(({ from }) => from));
  const slots = layout?.slots.map(
    (slot) => slot && { ...slot, value: blank.cells.get(slot.from)?.value ?? slot.value },
  );
  // Where cells are colours themselves, the ink that stood for nothing is no colour of the game's.
  const own = [...inks].filter(
    ([, { colour, literal }]) => literal || !colour || isCharacter(blank.empty[0]!),
  );
  return {
    ...drawing,
    grid: undefined,
    layout: layout && { ...layout, slots: slots! },
    inks: new Map(
      own.map(([token, ink]) => [
        token,
        changed.has(ink.sample!) ? { ...ink, sample: undefined } : ink,
      ]),
    ),
  };
}

/** The drawings of the real code, with those of its blanks taken from the inked code where that has any. */
export function drawingsWithBlanks({ blanks, trace }: Outcome, withInks: Outcome): Drawing[] {
  const found = blanks.flatMap((blank) => {
    const own = withInks.trace.drawings.filter(
      (drawing) => isDrawingOf(blank, drawing) && !drawing.layout?.tokens,
    );
    return own.length > 0 ? [{ blank, drawings: own.map((each) => withoutInk(each, blank)) }] : [];
  });
  return [
    ...trace.drawings.filter((drawing) => !found.some(({ blank }) => isDrawingOf(blank, drawing))),
    ...found.flatMap(({ drawings }) => drawings),
  ];
}
