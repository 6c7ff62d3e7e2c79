/** A value to be written as JavaScript or JSON. All user text reaches code through here. */
export type Literal =
  | string
  | number
  | boolean
  | null
  | { readonly code: string; readonly argument?: Literal }
  | { readonly items: readonly Literal[]; readonly tall: boolean }
  | { readonly fields: readonly Field[]; readonly tall: boolean };

export type Field = readonly [key: string, value: Literal];

/** Trusted code, such as the name of a constant; with an argument, a call. */
export const code = (text: string, argument?: Literal): Literal => ({ code: text, argument });

/** A list on one line if it fits. */
export const list = (items: readonly Literal[]): Literal => ({ items, tall: false });

/** A list with one item a line. */
export const tallList = (items: readonly Literal[]): Literal => ({ items, tall: true });

/** An object on one line if it fits. It takes pairs, since a key may be `__proto__` or a digit. */
export const object = (fields: readonly Field[]): Literal => ({ fields, tall: false });

/** An object with one field a line. */
export const tallObject = (fields: readonly Field[]): Literal => ({ fields, tall: true });

/** The fields of a record whose keys are the exporter's own, without the undefined ones. */
export function fieldsOf(record: Readonly<Record<string, Literal | undefined>>): Field[] {
  return Object.entries(record).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value] as const],
  );
}

interface Syntax {
  readonly string: (text: string) => string;
  readonly key: (text: string) => string;
  readonly lastComma: string;
}

const LINE_WIDTH = 100;

/** Characters that are invisible, end a line, or change how a page reads the script around them. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]|<(?=\/script|!--)/giu;

const hex = (unit: string, digits: number) => unit.charCodeAt(0).toString(16).padStart(digits, '0');

const longEscape = (character: string) => character.replace(/[^]/g, (unit) => `\\u${hex(unit, 4)}`);

const shortEscape = (character: string) =>
  character <= '\xff' ? `\\x${hex(character, 2)}` : longEscape(character);

const scriptString = (text: string) =>
  `'${text.replace(/['\\]/g, '\\$&').replace(UNSAFE, shortEscape)}'`;

function scriptKey(text: string): string {
  // Unless it is computed, this key sets the prototype, quoted or not.
  if (text === '__proto__') return `[${scriptString(text)}]`;
  return /^([a-z_$][\w$]*|\d)$/i.test(text) ? text : scriptString(text);
}

const jsonString = (text: string) => JSON.stringify(text).replace(UNSAFE, longEscape);

const SCRIPT: Syntax = { string: scriptString, key: scriptKey, lastComma: ',' };
const JSON_SYNTAX: Syntax = { string: jsonString, key: jsonString, lastComma: '' };

/** Writes `lead` and then the value, on a line that is already indented by `indent`. */
function write(lead: string, value: Literal, syntax: Syntax, indent: string): string {
  if (typeof value === 'string') return lead + syntax.string(value);
  if (typeof value !== 'object' || value === null) return lead + String(value);
  if ('code' in value) {
    if (value.argument === undefined) return lead + value.code;
    return `${write(`${lead}${value.code}(`, value.argument, syntax, indent)})`;
  }

  const inner = `${indent}  `;
  const isList = 'items' in value;
  const parts = isList
    ? value.items.map((item) => write('', item, syntax, inner))
    : value.fields.map(([key, item]) => write(`${syntax.key(key)}: `, item, syntax, inner));
  const [open, close] = isList ? '[]' : '{}';
  if (parts.length === 0) return lead + open + close;
  if (!value.tall) {
    const padding = isList ? '' : ' ';
    const line = lead + open + padding + parts.join(', ') + padding + close;
    if (indent.length + line.length < LINE_WIDTH && !line.includes('\n')) return line;
  }
  const body = inner + parts.join(`,\n${inner}`) + syntax.lastComma;
  return `${lead}${open}\n${body}\n${indent}${close}`;
}

/** A statement that starts with `head`, such as `const SLIME`, and assigns the value. */
export const declare = (head: string, value: Literal): string =>
  `${write(`${head} = `, value, SCRIPT, '')};`;

export const writeJson = (value: Literal): string => write('', value, JSON_SYNTAX, '');
