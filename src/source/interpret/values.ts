import type { Coding, Span } from '../origin.ts';
import type { NumberValue, Place, Text } from '../values/value.ts';

export type Primitive = string | number | bigint | boolean | null | undefined;

/** What the interpreted code works with. No object of the host is ever among these. */
export type Value = Primitive | Marked | Thing;

/** A character of a string literal, or a member of a list literal: what one pixel may be written in. */
export interface Cell extends Span {
  /** The delimiter around a character. A member of a list has none. */
  readonly quote?: string;
  readonly value: Primitive;
  /** The last run that tested or painted it, and how often. */
  reachedIn: number;
  reaches: number;
}

/** A row, as it was taken from a list of them. */
export interface Row {
  readonly grid: List;
  readonly y: number;
}

/** The part `floor(unit / divisor) % modulus` of a cell's number. A modulus of 0 takes all that is left. */
export interface Field {
  readonly unit: number | bigint;
  readonly divisor: number;
  readonly modulus: number;
}

/** One step from a cell towards a colour: its key in a table, or a fixed member of what that gave. */
export interface Lookup {
  readonly container: Thing | Marked;
  readonly key: Primitive;
  readonly isFixed: boolean;
  readonly earlier: Lookup | undefined;
}

/** The cell that a value came from, and how. */
export interface Mark {
  readonly cell: Cell;
  /** The string or list literal that the cell is in. */
  readonly holder: Span;
  readonly row: Row | undefined;
  readonly coding: Coding | undefined;
  readonly field: Field | undefined;
  /** The value is still the cell's number, or its field, so dividing it gives a further field. */
  readonly isExact: boolean;
  readonly via: Lookup | undefined;
  /** The cell that a lookup landed on, in case that turns out to hold the pixels. */
  readonly landed: Mark | undefined;
}

/** A primitive that remembers where it is written, which cell it came from, or that it is a stand-in. */
export class Marked {
  readonly value: Primitive;
  readonly mark: Mark | undefined;
  /** Not 0 if the real value is unknown. Equal for values that must be equal. */
  readonly guess: number;
  readonly source: Text | NumberValue | undefined;
  /** Of a string: the row that it is, and the marks of characters that came from other cells. */
  row: Row | undefined = undefined;
  marks: readonly (Mark | undefined)[] | undefined = undefined;
  /** Of a template or one of its lines: the same as it is written, before any trimming. */
  written: Text | undefined = undefined;

  constructor(value: Primitive, mark?: Mark, guess = 0, source?: Text | NumberValue) {
    this.value = value;
    this.mark = mark;
    this.guess = guess;
    this.source = source;
  }
}

/** A member's expression, and the brackets around it. */
export interface Slot {
  readonly span: Span;
  readonly holder?: Span;
}

/** The call that a thing came out of. */
export interface Making {
  readonly callee: string;
  readonly args: readonly Value[];
  readonly slots: readonly (Slot | undefined)[] | undefined;
  readonly span: Span;
}

/** Whatever code can change, and a run's end can put back. */
export interface Changeable {
  /** The run that made it. */
  readonly born: number;
  /** The keys that the present run has written, if it is older than that run and they are any. */
  changed: Set<unknown> | undefined;
  /** Returns what puts it back as it is now. */
  save(): () => void;
}

let lastSerial = 0;

/** An object. Lists, functions and unknowns can have properties too. */
export class Thing implements Changeable {
  readonly serial = (lastSerial = (lastSerial + 1) | 0);
  readonly born: number;
  changed: Set<unknown> | undefined = undefined;
  entries: Map<string, Value> | undefined = undefined;
  /** Shared by all that one literal makes, until `ownsSlots`. */
  slots: ReadonlyMap<string, Slot> | undefined = undefined;
  ownsSlots = false;
  proto: Thing | undefined = undefined;
  span: Span;
  place: Place | undefined;
  /** The first object that was spread into it. */
  base: Thing | undefined = undefined;
  /** The cell that picked it, when it was last taken from a table or list. */
  mark: Mark | undefined = undefined;
  madeBy: Making | undefined = undefined;
  /** Not 0 if it is unknown. */
  guess = 0;

  constructor(born: number, span: Span, place?: Place) {
    this.born = born;
    this.span = span;
    this.place = place;
  }

  save(): () => void {
    const { entries, slots } = this;
    this.entries = entries && new Map(entries);
    this.ownsSlots = false;
    return () => Object.assign(this, { entries, slots, ownsSlots: false });
  }

  get size(): number {
    return this.entries?.size ?? 0;
  }
}

export class List extends Thing {
  items: Value[];
  /** Where each item is written. Never changed in place. */
  places: readonly (Slot | undefined)[] | undefined = undefined;
  isLiteral = false;
  /** A literal's items, once code has overwritten or moved some. */
  original: Pick<List, 'items' | 'places'> | undefined = undefined;
  row: Row | undefined = undefined;
  /** Of a typed array: what it makes of a number that is stored in it. */
  coerce: ((number: number) => number) | undefined = undefined;

  constructor(born: number, span: Span, place: Place | undefined, items: Value[]) {
    super(born, span, place);
    this.items = items;
  }

  override save(): () => void {
    const [restore, { items, places, original }] = [super.save(), this];
    this.items = items.slice();
    return () => {
      restore();
      Object.assign(this, { items, places, original });
    };
  }

  override get size(): number {
    return this.items.length;
  }
}

/** A `Map` or a `Set`. */
export class Collection extends Thing {
  /** Each key as it was given, and its value. */
  pairs = new Map<Primitive | Thing, readonly [key: Value, value: Value, slot?: Slot]>();
  isSet = false;

  override save(): () => void {
    const [restore, { pairs }] = [super.save(), this];
    this.pairs = new Map(pairs);
    return () => {
      restore();
      this.pairs = pairs;
    };
  }

  override get size(): number {
    return this.pairs.size;
  }
}

export class Pattern extends Thing {
  source = '';
  flags = '';
}

export type Run = (self: Value, args: readonly Value[]) => Value;

export class Callable extends Thing {
  run: Run;
  /** What `new` does, where that is more than calling it on a fresh object. */
  build: ((args: readonly Value[], target: Callable) => Value) | undefined = undefined;
  /** Whether the interpreted code wrote it. */
  isWritten = false;
  /** Its code has a sign of painting, and none of art. */
  paints = false;
  /** The object that it was first made a property of. */
  home: Thing | undefined = undefined;

  constructor(born: number, span: Span, run: Run) {
    super(born, span);
    this.run = run;
  }
}

/** A property with a getter or a setter. Code never holds one. */
export class Accessor extends Thing {
  getter: Callable | undefined;
  setter: Callable | undefined;
}

/**
 * Something from outside the code, such as a canvas or an argument that nobody gave. It has every
 * member, and keeps those that are written to it.
 */
export class Unknown extends Thing {
  /** The name that it came from, if none of the files defines that. */
  missing: string | undefined = undefined;
  /** Its name in `owner`. */
  member: string | undefined = undefined;
  owner: Unknown | undefined = undefined;
  /** Members that were only read, kept so that each is one thing. */
  read: Map<string, Unknown> | undefined = undefined;
  /** It stands for an argument that was not given, so a default may take its place. */
  isAbsent = false;

  constructor(born: number, span: Span, guess: number) {
    super(born, span);
    this.guess = guess;
  }
}

/** The variables of one call, or of one turn of a loop that makes closures. */
export class Scope implements Changeable {
  readonly born: number;
  changed: Set<unknown> | undefined = undefined;
  variables: Value[];
  readonly parent: Scope | undefined;

  constructor(born: number, parent: Scope | undefined, variables: Value[] = []) {
    this.born = born;
    this.parent = parent;
    this.variables = variables;
  }

  save(): () => void {
    const { variables } = this;
    this.variables = variables.slice();
    return () => (this.variables = variables);
  }
}

// `typeof` comes first in these, since `instanceof` is a call until the host has optimised it.

export const plain = (value: Value): Primitive | Thing =>
  typeof value === 'object' && value instanceof Marked ? value.value : value;

export const markOf = (value: Value): Mark | undefined =>
  typeof value === 'object' && value !== null ? value.mark : undefined;

export const guessOf = (value: Value): number =>
  typeof value === 'object' && value !== null ? value.guess : 0;

export const isText = (value: Value): boolean => typeof plain(value) === 'string';

/** Of a string, which the host may have to read from end to end. 0 for anything else. */
export function lengthOf(value: Value): number {
  const bare = plain(value);
  return typeof bare === 'string' ? bare.length : 0;
}

export function isNullish(value: Value): boolean {
  const bare = plain(value);
  return bare === undefined || bare === null;
}

/** A primitive, wrapped only if there is something to remember. */
export const marked = (value: Primitive, mark: Mark | undefined, guess = 0): Value =>
  mark || guess ? new Marked(value, mark, guess) : value;

/** The same value, as coming from another cell. */
export function withMark(value: Primitive | Marked, mark: Mark | undefined): Marked {
  if (!(value instanceof Marked)) return new Marked(value, mark);
  const copy = new Marked(value.value, mark, value.guess, value.source);
  copy.row = value.row;
  copy.marks = value.marks;
  copy.written = value.written;
  return copy;
}
