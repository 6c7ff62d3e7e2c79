import { construct } from '../interpret/calls.ts';
import type { Alternative } from '../interpret/choices.ts';
import { hashOf } from '../interpret/hash.ts';
import type { Machine } from '../interpret/machine.ts';
import type { Script } from '../interpret/script.ts';
import type { Asking } from '../interpret/spares.ts';
import { Callable, type Thing } from '../interpret/values.ts';
import { type Budget, STEPS } from './budget.ts';
import { type Cast, isKnown } from './cast.ts';
import { detoursIn, type Entry, seedOf, type Turning } from './forks.ts';
import type { Recorder } from './recorder.ts';

const FRAMES_PLAYED = 2;
const MOST_CALLBACKS = 24;
const MOST_TURNINGS = 2000;

interface Setting {
  readonly m: Machine;
  readonly recorder: Recorder | undefined;
  readonly budget: Budget;
  readonly cast: Cast;
  /** Hears of the end of each run, and of how far that strayed from what a browser would do. */
  readonly collect: (detours: number) => void;
}

/** Makes one run at a time: of a statement of a top level, of a callback, or of a forced function. */
export class Runner {
  /** By table, a run that looked a word up in it and then painted. */
  readonly askers = new Map<Thing, { entry: Entry; name: string }>();
  readonly #setting: Setting;
  #isRunning = false;

  constructor(setting: Setting) {
    this.#setting = setting;
  }

  runTopLevel(work: () => unknown, script: Script): void {
    const { m, budget, collect } = this.#setting;
    const isNested = this.#isRunning;
    if (budget.left < 0) m.observer = undefined;
    if (!isNested) m.choices.reset();
    this.#attempt(budget.forStatement(script.code.length), work);
    if (isNested) return;
    collect(0);
    budget.renew();
  }

  /** Calls what the top level has registered, and keeps what that changes. */
  runCallbacks(): void {
    const { m, recorder, collect } = this.#setting;
    this.#callBack(FRAMES_PLAYED, (call) => {
      m.choices.reset();
      recorder?.canvases.reset();
      this.#attempt(STEPS.run, call);
      collect(0);
    });
  }

  /** Calls a function with unknown arguments, and takes back what that changed. Gives the ways not taken. */
  force(entry: Entry, steps: number, isRelevant: boolean): Turning[] {
    const { m, recorder, cast, collect } = this.#setting;
    const met: { alternative: Alternative; path: number; paints: number }[] = [];
    m.begin();
    m.choices.reset(entry.taken);
    recorder?.canvases.reset();
    m.choices.onAlternative =
      recorder &&
      ((alternative) =>
        met.length < MOST_TURNINGS &&
        met.push({ alternative, path: m.path, paints: recorder.count }));
    const askings: Asking[] = [];
    const painted = recorder?.count;
    m.spares.onAsk = (asking) => askings.length < MOST_TURNINGS && askings.push(asking);
    this.#attempt(steps, () => {
      this.#call(entry);
      if (isRelevant) this.#callBack(MOST_CALLBACKS, (call) => call());
    });
    m.callbacks = [];
    m.choices.onAlternative = m.spares.onAsk = undefined;
    for (const { table, name } of recorder?.count === painted ? [] : askings)
      if (table.born !== m.epoch && !this.askers.has(table))
        this.askers.set(table, { entry, name });
    collect(1 + detoursIn(entry));
    m.rollBack();
    cast.keepArrivals();
    return met.map(({ alternative, path, paints }) => ({
      alternative,
      path,
      isPromising: recorder!.count > paints || (!isRelevant && alternative.isPick),
    }));
  }

  #attempt(steps: number, work: () => unknown): void {
    const wasRunning = this.#isRunning;
    this.#isRunning = true;
    this.#setting.m.attempt(steps, work);
    this.#isRunning = wasRunning;
  }

  /** A frame of a game asks for the next, so one piece of code is called back at `most` so often. */
  #callBack(most: number, play: (call: () => unknown) => void): void {
    const { m, budget } = this.#setting;
    const counts = new Map<object, number>();
    const count = (key: object) => counts.set(key, (counts.get(key) ?? 0) + 1).get(key)!;
    for (let at = 0; at < m.callbacks.length && !budget.isSpent; at++) {
      const callback = m.callbacks[at]!;
      if (count(callback) > FRAMES_PLAYED || count(callback.span) > most) continue;
      const unknownAt = (place: number) => m.unknownFor(hashOf(callback.span.from, place));
      play(() => callback.run(undefined, [unknownAt(0), unknownAt(1)]));
    }
    m.callbacks = [];
  }

  #call({ written, callable, self, taken }: Entry): void {
    const { m } = this.#setting;
    const { place, node, parameters, script } = written;
    const seed = seedOf(written);
    const args = Array.from({ length: parameters }, (_, at) =>
      Object.assign(m.newUnknown(hashOf(seed, at)), { isAbsent: true }),
    );
    Object.assign(m, { place, basePlace: place, slots: undefined, site: node });
    if (callable.build || callable.entries?.has('prototype'))
      return void construct(m, callable, args);
    const result = callable.run(self, args);
    if (isKnown(result) && !(result instanceof Callable) && taken.length === 0)
      script.seen.add(result);
  }
}
