import { anchorsOf } from '../catalogue/catalogue.ts';
import type { Grid } from '../find/grids.ts';
import type { Findings } from '../evidence/pairing.ts';
import type { Span } from '../origin.ts';
import { placeOf } from '../patch/patch.ts';
import type { Call, Item, Value } from '../values/value.ts';
import { axisIn, isDrawing } from './names.ts';

export interface NumberBeside {
  readonly value: number;
  /** Missing unless it is a whole number that is written out there, for this sprite alone. */
  readonly literal?: Span;
  /** It is part of a record. An argument that its function only works with is not. */
  readonly isKept: boolean;
  /** The list that it is in, where that has a member for each frame. */
  readonly list?: Span;
}

/** The numbers of one record or call, by labels such as `neckX`, `grip[0]` and `origin.y`. */
export type Numbers = ReadonlyMap<string, NumberBeside>;

interface Member {
  readonly label: string;
  readonly item: Item;
  readonly list?: Span;
  readonly isKept: boolean;
}

/** A record or a call, with the grids that it holds or is given. */
interface Holder {
  readonly members: readonly Member[];
  readonly grids: readonly string[];
}

/** A record with more members than this is a table of other things. */
const MOST_MEMBERS = 40;
const DEEPEST = 3;

/** The same for a grid that the user has had mirrored or laid out anew. */
const idOf = (grid: Grid) => {
  const starts = anchorsOf(grid);
  return `${placeOf(grid.span)} ${starts[0]} ${starts.at(-1)}`;
};

const isNumber = ({ value }: Item) => value.kind === 'number';
const fieldsOf = (value: Value) => (value.kind === 'table' ? [...value.entries] : []);

const partsOf = ({ value }: Item): readonly Item[] =>
  value.kind === 'list' ? value.items : value.kind === 'table' ? [...value.entries.values()] : [];

/** The fields of a call's options go by their own names. */
function argumentsOf({ callee, args, parameters }: Call): Member[] {
  return args.flatMap((item, at) => {
    const { name = `argument ${at + 1}`, isKept = false } = parameters?.[at] ?? {};
    const fields = fieldsOf(item.value);
    if (fields.every(([key]) => key === 'x' || key === 'y')) return { label: name, item, isKept };
    return fields.map(([label, field]) => ({ label, item: field, isKept: !isDrawing(callee) }));
  });
}

/** Finds the numbers that stand beside a file's grids. */
export class Beside {
  readonly #findings: Findings;
  readonly #read: (span: Span) => string;
  readonly #holders = new Map<string, Holder[]>();
  /** By where a member is written, the holders that it is in. A helper's may serve many. */
  readonly #served = new Map<string, Set<Holder>>();

  constructor(findings: Findings, read: (span: Span) => string) {
    this.#findings = findings;
    this.#read = read;
    if (findings.catalogue.all().length === 0) return;
    for (const { values, calls } of [findings.sightings, ...findings.users]) {
      for (const value of values)
        if (value.kind === 'table' && value.entries.size <= MOST_MEMBERS)
          this.#add(fieldsOf(value).map(([label, item]) => ({ label, item, isKept: true })));
      for (const call of calls) if (call.args.length <= MOST_MEMBERS) this.#add(argumentsOf(call));
    }
  }

  #add(all: readonly Member[]): void {
    const gridsIn = ({ item }: Member) => this.#gridsIn(item).map(idOf);
    const members = all.filter((member) => this.#holdsNumber(member.item, DEEPEST));
    const grids = members.length > 0 ? [...new Set(all.flatMap(gridsIn))] : [];
    const holder = { members, grids };
    for (const grid of grids) {
      if (!this.#holders.has(grid)) this.#holders.set(grid, []);
      this.#holders.get(grid)!.push(holder);
    }
    const note = (item: Item, depth: number) => {
      if (depth > 0) for (const part of partsOf(item)) note(part, depth - 1);
      if (!item.span || !isNumber(item)) return;
      const place = placeOf(item.span);
      this.#served.set(place, (this.#served.get(place) ?? new Set<Holder>()).add(holder));
    };
    if (grids.length > 0) for (const { item } of members) note(item, DEEPEST);
  }

  /** A list of pairs looks like a grid that is two cells wide. */
  #gridsIn({ value }: Item): Grid[] {
    const grids = this.#findings.catalogue.inside(value, 2);
    return grids.filter(({ form, width }) => form !== 'tokens' || width > 2);
  }

  /** What holds pixels describes itself, and is not looked into. */
  #holdsNumber(item: Item, depth: number): boolean {
    if (isNumber(item)) return true;
    const parts = depth > 0 && item.value.kind !== 'text' ? partsOf(item) : [];
    return (
      parts.length > 0 &&
      parts.length <= MOST_MEMBERS &&
      this.#gridsIn(item).length === 0 &&
      parts.some((part) => this.#holdsNumber(part, depth - 1))
    );
  }

  /** For each of a sprite's frames, the numbers of each record or call that it is in. */
  of(frames: readonly Grid[]): Numbers[][] {
    const own = new Set(frames.map(idOf));
    const isOwn = ({ grids }: Holder) =>
      grids.length <= own.size && grids.every((grid) => own.has(grid));
    const literalOf = ({ span, holder }: Item, value: number) => {
      const code = span && holder ? this.#read(span) : '';
      const isWhole = /^-?\d+$/.test(code) && Number(code) === value;
      const served = isWhole && this.#served.get(placeOf(span!));
      return served && [...served].every(isOwn) ? span : undefined;
    };
    const numbersOf = ({ members }: Holder, frame: number): Numbers => {
      const numbers = new Map<string, NumberBeside>();
      const take = (member: Member, depth: number) => {
        const { label, item, isKept, list } = member;
        if (item.value.kind === 'number') {
          const { value } = item.value;
          numbers.set(label, { value, literal: literalOf(item, value), isKept, list });
        } else if (depth > 0)
          for (const part of opened(member, frame, frames.length)) take(part, depth - 1);
      };
      for (const member of members) take(member, DEEPEST);
      return numbers;
    };
    return frames.map((grid, frame) =>
      (this.#holders.get(idOf(grid)) ?? []).filter(isOwn).map((holder) => numbersOf(holder, frame)),
    );
  }
}

/** The parts of a table or a pair. Of a list with a member for each frame, only this frame's. */
function opened(member: Member, frame: number, frameCount: number): Member[] {
  const { label, item } = member;
  if (item.value.kind !== 'list')
    return fieldsOf(item.value).map(([key, part]) => ({
      ...member,
      label: `${label}.${key}`,
      item: part,
    }));
  const { items } = item.value;
  if (items.every(isNumber) && !axisIn(label))
    return items.length === 2
      ? items.map((part, at) => ({ ...member, label: `${label}[${at}]`, item: part }))
      : [];
  if (items.length === frameCount)
    return [{ ...member, item: items[frame]!, list: items[frame]!.holder }];
  // The engine repeats a list of anchors that is too short for the frames.
  return label.startsWith('anchors.') && items.length > 0
    ? [{ ...member, item: items[frame % items.length]! }]
    : [];
}
