import { Refusal } from '../../model/refusal.ts';
import type { Colour } from '../../model/types.ts';
import type { ColourOrigin, PaletteOrigin, Span } from '../origin.ts';
import { fieldOf, fieldsOf, isBracketed, membersOf } from './brackets.ts';
import { lineStart, lineStop, newLineAt } from './layout.ts';
import { indexHolding, rewriteList } from './lists.ts';
import { joinedDigits, spellColour } from './notation.ts';
import { contains, type Patch } from './patch.ts';
import { isIdentifier, quoted, quoteIn, unquoted } from './quoting.ts';

/** What the cells call a colour, and the colour. */
export type NewEntry = readonly [token: string, colour: Colour];

const KEY_LITERAL = /(['"])(?:\\.|[^\\])+?\1|\d+/;

/** The palette's last colour that is spelled out, which new ones are modelled on. */
function lastColour({ colours, container }: PaletteOrigin): ColourOrigin | undefined {
  const spelled = [...colours.values()].filter(({ literal }) => literal);
  return spelled.findLast(({ entry }) => entry && contains(container, entry)) ?? spelled.at(-1);
}

/** The code of a colour, in the notation that a palette uses. */
export function colourCode(
  patch: Patch,
  palette: PaletteOrigin | undefined,
  file: string,
  colour: Colour,
) {
  const literal = palette?.form === 'joined' ? undefined : palette && lastColour(palette)?.literal;
  if (literal) return spellColour(patch.read(literal), colour, isInFractions(patch, palette!));
  return quoted(colour, quoteIn(patch.textOf(file), file), file);
}

/** LÖVE counts channels from 0 to 1. Black and the primaries do not show that alone; their palette does. */
function isInFractions(patch: Patch, { container, colours }: PaletteOrigin): boolean {
  const codes = [...colours.values()].flatMap(({ literal }) =>
    literal ? patch.read(literal) : [],
  );
  return (
    container.file.endsWith('.lua') &&
    (codes.join().match(/[\d.]+/g) ?? []).every((number) => Number(number) <= 1)
  );
}

export function recolour(
  patch: Patch,
  palette: PaletteOrigin,
  literal: Span,
  colour: Colour,
): void {
  const old = patch.read(literal);
  const code =
    palette.form === 'joined'
      ? joinedDigits(patch.read(palette.container), old.length, colour)
      : spellColour(old, colour, isInFractions(patch, palette));
  patch.replace(literal, code);
}

/** `name: value`, written like the fields of the table `model`. */
export function fieldCode(patch: Patch, model: Span, name: string, value: string): string {
  const { file } = model;
  const text = patch.textOf(file);
  const fields = fieldsOf(text, model);
  const last = fields.at(-1);
  const keys = fields.map(({ key }) => patch.read(key));
  const sign = last ? text.slice(last.key.to, last.value.from) : ': ';
  const quote = quoteIn(keys.join('') + patch.read(model) + text, file);
  const isLua = /^\s*=\s*$/.test(sign);
  const hasBareKeys =
    keys.length > 0 ? keys.some((key) => /^\w/.test(key)) : !/\.(json|py)$/.test(file);
  const isBare = hasBareKeys && (isIdentifier(name) || (!isLua && /^(0|[1-9]\d{0,8})$/.test(name)));
  // In a script, a plain `__proto__` key would set the prototype.
  if (name === '__proto__' && !file.endsWith('.json'))
    return `[${quoted(name, quote, file)}]${sign}${value}`;
  if (isBare) return name + sign + value;
  const isNumber = /^\d+$/.test(name) && keys.some((key) => /^\[\d/.test(key));
  const key = isNumber ? name : quoted(name, quote, file);
  return (isLua ? `[${key}]` : key) + sign + value;
}

/** The `case`, pair or line that gives an entry its key. */
function clauseOf(text: string, { form, container }: PaletteOrigin, entry: Span): Span {
  const members = form === 'pairs' ? membersOf(text, container) : [];
  const pair = members[indexHolding(members, entry)];
  if (pair) return pair;
  if (form !== 'switch')
    return { ...entry, from: lineStart(text, entry.from), to: lineStop(text, entry.to) };
  const from = text.lastIndexOf('case', entry.from);
  const tail = /^\s*\)?;?(\s*break;?)?/.exec(text.slice(entry.to, entry.to + 200))![0].trimEnd();
  return { ...entry, from: Math.max(container.from, from), to: entry.to + tail.length };
}

/** What the cells call the colour that stands at `entry` of a palette with written keys. */
export function tokenAt(text: string, palette: PaletteOrigin, entry: Span): string | undefined {
  if (palette.form === 'table') {
    const head = text.slice(Math.max(0, entry.from - 60), entry.from);
    const key = /('[^']+'|"[^"]+"|[\w$]+)\]?\s*(?::|=>|=)\s*$/.exec(head)?.[1];
    return key && unquoted(key);
  }
  const key = KEY_LITERAL.exec(text.slice(clauseOf(text, palette, entry).from, entry.from))?.[0];
  return key && unquoted(key);
}

function copyOfClause(patch: Patch, clause: Span, entry: Span, token: string, value: string) {
  const head = patch.read({ ...clause, to: entry.from });
  const key =
    KEY_LITERAL.test(head) && !/^\s*[^\w'"([]\s|^\s*[a-z]\b/i.test(head) ? KEY_LITERAL : /\S/u;
  const renamed = head.replace(key, (old) =>
    old.length > 2 && /^['"]/.test(old) ? quoted(token, old[0]!, clause.file) : token,
  );
  return renamed + value + patch.read({ ...clause, from: entry.to });
}

/** Appends entries to a palette, and takes out those that stand at `removed`. */
export function changeEntries(
  patch: Patch,
  palette: PaletteOrigin,
  added: readonly NewEntry[],
  removed: readonly Span[] = [],
): void {
  if (added.length + removed.length === 0) return;
  const { container, form } = palette;
  const { file } = container;
  const text = patch.textOf(file);
  const entry = lastColour(palette)?.entry;
  const codeOf = (colour: Colour) => colourCode(patch, palette, file, colour);
  if (form === 'joined') {
    const count = entry ? entry.to - entry.from : 6;
    const digits = added.map(([, colour]) => joinedDigits(patch.read(container), count, colour));
    patch.insert(file, entry?.to ?? container.to - 1, digits.join(''));
    return;
  }
  const copies = (model: Span) =>
    added.map(([token, colour]) =>
      copyOfClause(patch, clauseOf(text, palette, model), model, token, codeOf(colour)),
    );
  const members = membersOf(text, container);
  const isListed =
    isBracketed(text, container) || (members.length > 1 && fieldOf(text, members[0]!));
  if (form !== 'switch' && isListed) {
    const codes =
      form === 'pairs' && entry
        ? copies(entry)
        : added.map(([token, colour]) =>
            form === 'list' ? codeOf(colour) : fieldCode(patch, container, token, codeOf(colour)),
          );
    const gone = new Set(removed.map((span) => indexHolding(members, span)));
    rewriteList(patch, container, [...[...members.keys()].filter((at) => !gone.has(at)), ...codes]);
    return;
  }
  if (!entry || form === 'list')
    throw new Refusal(
      'This palette is put together by code, so there is no place for a new colour.',
    );
  const clause = clauseOf(text, palette, entry);
  const startsLine = text.slice(lineStart(text, clause.from), clause.from).trim() === '';
  const gap = startsLine ? newLineAt(text, clause.from) : ' ';
  const endsLine = /^\s*(\/\/.*)?$/.test(text.slice(clause.to, lineStop(text, clause.to)));
  const at = endsLine && startsLine ? lineStop(text, clause.to) : clause.to;
  patch.insert(file, at, gap + copies(entry).join(gap));
}
