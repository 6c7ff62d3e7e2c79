import type { Colour } from '../../model/types.ts';
import type { Span } from '../origin.ts';
import type { Place } from '../values/value.ts';
import { Choices } from './choices.ts';
import { Spares } from './spares.ts';
import { hashOf } from './hash.ts';
import {
  type Callable,
  type Cell,
  type Changeable,
  List,
  type Mark,
  type Primitive,
  type Slot,
  Thing,
  Unknown,
  type Value,
} from './values.ts';
import type { Watch } from './watch.ts';

/** No row is near this long, but the largest packed frame is. */
export const LONGEST_TEXT = 1 << 21;
const LONGEST_LIST = 1 << 20;

/** A statement is given up once it has run this long without coming to a cell that is new to the run. */
const PATIENCE = { topLevel: 120_000, call: 40_000 };
const MOST_STALLS = 12;
/** Steps are small whole numbers, which the host adds and compares without allocating. */
const NEVER = 2 ** 30 - 1;

/** Thrown when the work under way must end. The interpreted code cannot catch these. */
export const OUT_OF_STEPS = Symbol('out of steps');
export const STALLED = Symbol('stalled');

/** What a `throw` in the interpreted code throws. */
export class Thrown {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

/** One run of a loop, or of a method such as `forEach`. */
export interface Loop {
  readonly outer: Loop | undefined;
  readonly depth: number;
}

/** A cell that a branch has depended on, in this turn of its loop. */
export interface Tested {
  readonly mark: Mark;
  readonly depth: number;
  /** The cell that an outer loop is on, such as a tile of a map. */
  readonly outer: Tested | undefined;
  /** Another cell of the same grid was tested in this turn too, as when looking for an edge. */
  readonly hasNeighbour: boolean;
}

/** A rectangle, in the units of its surface. NaN is not known. */
export type Box = Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;

/** Hears what the code does to things outside it. */
export interface Observer {
  /** A cell's value decided a branch or was a key. */
  used(mark: Mark, isMissing?: boolean): void;
  /** A cell of this literal was picked by the game's state, or was overwritten. */
  probed(container: Span): void;
  stored(list: Thing, at: number, value: Value): void;
  /** A call of something unknown, as a member of `owner` or on its own. It may give the result. */
  called(name: string, owner: Unknown | undefined, args: readonly Value[]): Value;
  assigned(owner: Unknown, name: string, value: Value): void;
  element(tag: string, props: Thing): void;
  /** Runs a function that paints, unless it has already painted the same. */
  repaint(painter: Callable, self: Value, args: readonly Value[], run: () => Value): Value;
  /** A rectangle that a guest language's library paints. Null is transparent. */
  paint(
    ink: Value,
    box: Box,
    options: { surface?: number; colour?: Colour | null; mark?: Mark },
  ): void;
  /** What has been painted on a surface in this colour is transparent. */
  keyOut(surface: number, colour: Colour): void;
  /** The cells that are being gone through choose pictures. */
  tile(): void;
  /** Text that was put together from these parts, and may be markup. */
  composed(parts: readonly Value[]): void;
}

/** A member of a short list, such as a colour or a frame's number, is no pixel. */
export const isSetting = ({ row, field, holder, cell }: Mark) =>
  !row && !field && cell.quote === undefined && holder.to - holder.from < 120;

const NOWHERE: Span = { file: '', from: 0, to: 0 };

/** The state of one program as it is interpreted, and the bounds on its work. */
export class Machine {
  steps = 0;
  /** Odd during a run whose changes are taken back, and even between those. */
  epoch = 0;
  depth = 0;
  /** How many `try` blocks are open. Outside them, a `throw` is passed over. */
  guards = 0;
  /** The names around the expression that is being worked out. */
  place: Place | undefined = undefined;
  /** The same at the start of the present call. */
  basePlace: Place | undefined = undefined;
  /** Inside a function that was handed rows, whose local names say nothing about the sprite. */
  inHelper = false;
  /** The latest call, where its arguments are written, and a hash of the calls that led to it. */
  site: Span = NOWHERE;
  slots: readonly (Slot | undefined)[] | undefined = undefined;
  path = 0;
  loop: Loop | undefined = undefined;
  tested: Tested | undefined = undefined;
  /** What `return` gave, and the label of a `break` or `continue`. */
  result: Value = undefined;
  label: string | undefined = undefined;
  /** Without one, loops that only paint are passed over. */
  observer: Observer | undefined = undefined;
  watch: Watch | undefined = undefined;
  readonly choices = new Choices();
  readonly spares = new Spares();
  /** Functions that were handed to something unknown, which would call them later. */
  callbacks: Callable[] = [];
  /** By prototype, some objects that were made with it. */
  readonly instances = new Map<Thing, Thing[]>();
  /** Objects that the present run put in an older list or variable, and the way to put them there again. */
  arrivals: { readonly thing: Thing; readonly again: () => void }[] = [];
  /** The methods of each kind of value. */
  readonly prototypes = new Map<string, Thing>();
  /** The variables and properties that some function assigns to: the game's state. */
  readonly reassigned = new Set<string>();

  #limit = NEVER;
  #stopAt = NEVER;
  #stalls = 0;
  #journal = new Map<Changeable, () => void>();
  readonly #unknowns = new Map<number, Unknown>();
  readonly #cells = new Map<string, Map<number, Cell>>();

  spend(steps: number): void {
    if ((this.steps += steps) > this.#stopAt)
      throw this.steps > this.#limit ? OUT_OF_STEPS : STALLED;
  }

  /** Pays for making or copying so many items, and refuses an amount that no sprite needs. */
  allocate(count: number, most = LONGEST_LIST): void {
    if (!(count <= most)) throw new RangeError('Too large.');
    this.spend(count >> 2);
  }

  get #patience(): number {
    const whole = this.epoch % 2 === 0 ? PATIENCE.topLevel : PATIENCE.call;
    return (whole / Math.min(4, 1 + this.#stalls)) | 0;
  }

  /** Going through cells is worth the work, the first few times in each run. */
  reach({ cell }: Mark, times = 1): void {
    if (cell.reachedIn !== this.epoch) cell.reaches = 0;
    cell.reachedIn = this.epoch;
    if (cell.reaches++ < times) this.progress();
  }

  /** Lets the work go on for longer, since it has got somewhere. */
  progress(): void {
    this.#stopAt = Math.min(this.#limit, this.steps + this.#patience);
  }

  /** Whether a stall ends only the statement that began at `start`, as the one that caused it. */
  endsStall(start: number): boolean {
    if (this.steps - start < this.#patience / 2 || this.#stalls >= MOST_STALLS) return false;
    this.#stalls++;
    this.progress();
    return true;
  }

  /** Does some work that takes at most so many steps. Whatever goes wrong ends only that work. */
  attempt(steps: number, work: () => unknown): void {
    const { place, basePlace, inHelper, depth, guards, path, loop, tested } = this;
    const [left, stalls] = [this.#limit - this.steps, this.#stalls];
    this.#limit = this.steps + Math.floor(steps);
    this.#stalls = 0;
    this.progress();
    try {
      work();
    } catch {
      // The code may be wrong, endless or beyond this interpreter. What it did so far stands.
    }
    Object.assign(this, { place, basePlace, inHelper, depth, guards, path, loop, tested });
    this.#limit = Math.min(NEVER, this.steps + left);
    this.#stalls = stalls;
    this.progress();
  }

  /** Starts a run whose changes to older things can be taken back. */
  begin(): void {
    this.epoch++;
    this.arrivals = [];
  }

  /** Ends it, and takes those changes back. */
  rollBack(): void {
    for (const [target, restore] of this.#journal) {
      restore();
      target.changed = undefined;
    }
    this.#journal = new Map();
    this.epoch++;
  }

  /** Call it before `target` is changed. */
  change(target: Changeable, key: unknown): void {
    if (target.born === this.epoch || this.epoch % 2 === 0) return;
    if (!target.changed) {
      if (target instanceof Thing) this.spend(target.size >> 4);
      this.#journal.set(target, target.save());
      target.changed = new Set();
    }
    target.changed.add(key);
  }

  /** Whether this is state from before the present run, which the real game may have changed since. */
  isOld(target: Changeable, key: unknown): boolean {
    return this.epoch % 2 === 1 && target.born !== this.epoch && !target.changed?.has(key);
  }

  /** There is one for each place in the source. */
  cellAt(
    file: string,
    from: number,
    to: number,
    quote: string | undefined,
    value: Primitive,
  ): Cell {
    let cells = this.#cells.get(file);
    if (!cells) this.#cells.set(file, (cells = new Map()));
    const key = from * 8 + Math.min(7, to - from);
    let cell = cells.get(key);
    if (!cell) {
      cells.set(key, (cell = { file, from, to, quote, value, reachedIn: -1, reaches: 0 }));
      this.#stalls = 0;
      this.progress();
    }
    return cell;
  }

  /** The cells of a file that have been read, in no order. */
  cellsIn(file: string): Iterable<Cell> {
    return this.#cells.get(file)?.values() ?? [];
  }

  /** Notes that what happens next depends on a cell. */
  test(mark: Mark): void {
    this.reach(mark);
    const depth = this.loop?.depth ?? 0;
    const { tested } = this;
    const earlier = tested?.depth === depth ? tested : undefined;
    if (earlier && isSetting(mark) && !isSetting(earlier.mark)) return;
    const isOther =
      earlier &&
      earlier.mark.cell !== mark.cell &&
      mark.row !== undefined &&
      earlier.mark.row?.grid === mark.row.grid;
    this.tested = {
      mark,
      depth,
      outer: earlier ? earlier.outer : tested,
      hasNeighbour: isOther || (earlier?.hasNeighbour ?? false),
    };
    this.observer?.used(mark);
  }

  enterLoop(): Loop {
    return (this.loop = { outer: this.loop, depth: (this.loop?.depth ?? 0) + 1 });
  }

  /** Starts a turn of a loop, in which no cell has been tested yet. */
  turn(loop: Loop): void {
    this.loop = loop;
    while (this.tested && this.tested.depth >= loop.depth) this.tested = this.tested.outer;
  }

  leaveLoop(loop: Loop): void {
    this.turn(loop);
    this.loop = loop.outer;
  }

  newThing(span = this.site): Thing {
    return new Thing(this.epoch, span, this.place);
  }

  newList(items: Value[], places?: List['places']): List {
    this.allocate(items.length);
    const list = new List(this.epoch, this.site, this.place, items);
    list.places = places;
    return list;
  }

  /** The one unknown that stands for some piece of state. */
  unknownFor(guess: number): Unknown {
    if (!this.#unknowns.has(guess)) {
      this.spend(8);
      this.#unknowns.set(guess, new Unknown(0, this.site, guess));
    }
    return this.#unknowns.get(guess)!;
  }

  /** `guess` tells it from other unknowns; by default it goes by the latest call. */
  newUnknown(guess = hashOf(this.path, this.site.from)): Unknown {
    return new Unknown(this.epoch, this.site, guess);
  }
}
