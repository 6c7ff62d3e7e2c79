import type { Machine } from '../interpret/machine.ts';
import { type Callable, plain, Thing, Unknown, type Value } from '../interpret/values.ts';

/** So many different objects of one kind are drawn. */
const MOST_OF_A_KIND = 24;

export const isKnown = (value: Value): value is Thing =>
  value instanceof Thing && !(value instanceof Unknown);

/** Objects that differ in their words or in the things that they hold may be drawn differently. */
function signatureOf(thing: Thing): string {
  const parts = [...(thing.entries?.values() ?? [])].slice(0, 40).map((value) => {
    const bare = plain(value);
    if (bare instanceof Thing)
      return bare.born < thing.born || bare.born === 0 ? bare.span.from : '';
    return typeof bare === 'string' ||
      (typeof bare === 'number' && Number.isInteger(bare) && bare >= 0 && bare < 8)
      ? bare
      : '';
  });
  return `${thing.span.from} ${parts.join()}`;
}

/** The game's objects, of which one of each sort is enough to see what it draws. */
export class Cast {
  readonly #m: Machine;
  readonly #arrived = new Map<number, Set<string>>();

  constructor(m: Machine) {
    this.#m = m;
  }

  /** How many kinds of object the runs have spawned. */
  get size(): number {
    return this.#arrived.size;
  }

  /** The objects that a function may be a method of. */
  receiversOf({ home }: Callable): Value[] {
    const instances = home && this.#m.instances.get(home);
    if (instances)
      return [...new Map(instances.map((each) => [signatureOf(each), each])).values()].slice(
        0,
        MOST_OF_A_KIND,
      );
    if (!home?.entries?.has('constructor')) return [home];
    return [Object.assign(this.#m.newUnknown(home.span.from), { entries: new Map(home.entries) })];
  }

  /** Some of the objects that a run spawned stay, so that the functions which draw them have one to draw. */
  keepArrivals(): void {
    for (const { thing, again } of this.#m.arrivals) {
      const kinds = this.#arrived.get(thing.span.from) ?? new Set();
      const signature = signatureOf(thing);
      if (kinds.has(signature) || kinds.size >= MOST_OF_A_KIND) continue;
      this.#arrived.set(thing.span.from, kinds.add(signature));
      again();
    }
  }
}
