import type { Alternative } from '../interpret/choices.ts';
import type { Machine } from '../interpret/machine.ts';
import { Program, type Shelf } from '../interpret/program.ts';
import type { Written } from '../interpret/script.ts';
import { Exporter } from '../interpret/sightings.ts';
import type { Callable } from '../interpret/values.ts';
import { type Lookup, Watch } from '../interpret/watch.ts';
import { spanOf } from '../origin.ts';
import type { Parsed } from '../parsing/parsed.ts';
import { hasSign } from '../syntax/signs.ts';
import type { Sightings } from '../values/value.ts';
import { type Blank, Blanks } from './blanks.ts';
import { Budget, STEPS } from './budget.ts';
import { Cast, isKnown } from './cast.ts';
import type { Trace, Use } from './drawing.ts';
import { Drawings } from './drawings.ts';
import { type Entry, Forks } from './forks.ts';
import { Recorder } from './recorder.ts';
import { Relevance } from './relevance.ts';
import { Runner } from './runner.ts';

const MOST_RETRIES = 4;

const sizeOf = ({ node }: Written) => node.to - node.from;
const hasArt = ({ node, script }: Written) => hasSign(script.signs.art, node);
const paints = ({ node, script }: Written) => hasSign(script.signs.sinks, node);

/** Those that set things up go first, so that there is something for the others to draw. */
const rankOf = (written: Written) =>
  written.node.type.startsWith('Class') ? 0 : paints(written) ? 2 : 1;

const isBuilder = ({ node, script }: Written) =>
  node.to - node.from < 8000 &&
  /\.(push|append)\(|\bnew [A-Z]|= ?[[{]/.test(script.code.slice(node.from, node.to));

/** A short function that compares something with single characters may be a palette. */
const comparesKeys = ({ node, script }: Written) =>
  node.to - node.from < 2000 &&
  /(?:==|case) *['"].['"]/.test(script.code.slice(node.from, node.to));

export interface Outcome {
  readonly sightings: ReadonlyMap<string, Sightings>;
  readonly trace: Trace;
  readonly blanks: readonly Blank[];
  /** Of the watched key, if there is one. */
  readonly lookups: readonly Lookup[];
}

/**
 * Finds out what a program draws. It runs the top level and the callbacks as a browser would, then
 * calls each function with unknown arguments, and then takes the other way at each unknown.
 */
export class Explorer {
  readonly #program: Program;
  readonly #m: Machine;
  readonly #recorder: Recorder | undefined;
  readonly #drawings: Drawings;
  readonly #relevance: Relevance;
  readonly #forks: Forks;
  readonly #forced = new Map<Callable, Set<string>>();
  readonly #blanks = new Blanks((file) =>
    this.#program.scripts.some(({ path, signs }) => path === file && signs.sinks.length > 0),
  );
  readonly #cast: Cast;
  readonly #budget: Budget;
  readonly #runner: Runner;

  /** Without `isTracing` it only looks for the values that the code holds, and follows no painting. */
  constructor(shelf: Shelf, files: readonly Parsed[], isTracing: boolean, watched?: string) {
    this.#program = new Program(shelf, (work, script) => this.#runner.runTopLevel(work, script));
    const m = (this.#m = this.#program.m);
    m.observer = this.#recorder = isTracing ? new Recorder(m, files) : undefined;
    m.watch = watched === undefined ? undefined : new Watch(watched);
    this.#relevance = new Relevance(watched);
    this.#forks = new Forks(this.#relevance);
    this.#drawings = new Drawings(m);
    this.#cast = new Cast(m);
    this.#budget = new Budget(m, files);
    this.#runner = new Runner({
      m,
      recorder: this.#recorder,
      budget: this.#budget,
      cast: this.#cast,
      collect: (detours) => this.#collect(detours),
    });
  }

  /** Each page is the files that it starts with. It yields often, so that the caller can give up. */
  *explore(pages: readonly (readonly Parsed[])[]): Generator<void, Outcome> {
    const { scripts } = this.#program;
    for (const files of pages) {
      this.#program.newPage();
      for (const file of files) yield this.#program.run(file);
      if (this.#recorder) yield this.#runner.runCallbacks();
    }
    this.#budget.renew();
    for (let round = 0; round < 3; round++) {
      this.#relevance.update(scripts);
      this.#relevance.noteDrawn((grid) => this.#drawings.has(grid));
      const fruit = this.#budget.fruit;
      if (this.#recorder && round < 2) yield* this.#followLeads();
      yield* this.#forceAll(round);
      yield* this.#runForks();
      // Another round is for what this one has turned up. A program that has used up its patience on nothing gets no more.
      if (this.#budget.isSpent && this.#budget.fruit === fruit) break;
    }
    yield* this.#trySpares();
    this.#m.observer = undefined;
    yield* this.#sweep();

    const exporter = new Exporter(scripts);
    const drawings = this.#drawings.exportedBy(exporter);
    const { probed = new Set(), tiled = new Set() } = this.#recorder?.uses ?? {};
    const uses = Object.entries(this.#recorder?.uses ?? {}).flatMap(([use, holders]) =>
      Array.from(holders, (holder) => [spanOf(holder), use as Use] as const),
    );
    const finishes = Array.from(this.#recorder?.canvases.finishes.values() ?? [], (finish) => ({
      ...finish,
      first: spanOf(finish.first),
    }));
    return {
      sightings: new Map(
        scripts.toReversed().map((script) => [script.path, exporter.sightingsOf(script)]),
      ),
      trace: { drawings, uses, finishes },
      blanks: this.#blanks.found(drawings, (literal) => probed.has(literal) || tiled.has(literal)),
      lookups: this.#m.watch?.lookups ?? [],
    };
  }

  #collect(detours: number): void {
    const { paints, visits } = this.#recorder?.take() ?? { paints: [], visits: [] };
    this.#blanks.add(visits);
    if (!this.#drawings.add(paints, visits, detours)) return;
    this.#relevance.noteDrawn((grid) => this.#drawings.has(grid));
    this.#budget.noteFruit(this.#relevance.isSatisfied);
  }

  /** Calls the functions that name undrawn grids. Where one turns back early, it is sent the other way. */
  *#followLeads(): Generator<void> {
    const relevance = this.#relevance;
    const functions = this.#program.scripts
      .flatMap((script) => script.functions)
      .filter(({ isVisitor }) => !isVisitor);
    const leads = functions
      .map((written) => ({ written, count: relevance.undrawnIn(written) }))
      .filter(({ count }) => count > 0);
    const limit = this.#m.steps + STEPS.leads + this.#budget.forArt / 2;
    for (const { written } of leads.sort((a, b) => b.count - a.count)) {
      const [callable, { node }] = [written.closures[0]!, written];
      const [self] = this.#cast.receiversOf(callable);
      const isOwn = ({ site, isPick }: Alternative) =>
        !isPick && site.file === node.file && site.from >= node.from && site.to <= node.to;
      const taken: Alternative[] = [];
      const count = relevance.undrawnIn(written);
      while (
        count > 0 &&
        relevance.undrawnIn(written) === count &&
        taken.length < MOST_RETRIES &&
        this.#m.steps < limit
      ) {
        const last = this.#run({ written, callable, self, taken: [...taken] }, STEPS.run).findLast(
          isOwn,
        );
        yield;
        if (!last) break;
        taken.push(last);
      }
    }
    if (relevance.isWanting || this.#budget.fruit > 0) this.#budget.renew();
  }

  *#forceAll(round: number): Generator<void> {
    const m = this.#m;
    const all = this.#program.scripts
      .flatMap(({ functions }) => functions)
      .filter(({ isVisitor }) => !isVisitor);
    let asides = round === 0 ? STEPS.asides : 0;
    all.sort((a, b) => rankOf(a) - rankOf(b) || sizeOf(a) - sizeOf(b));
    for (const written of all) {
      if (this.#budget.isSpent) return;
      const isRelevant = this.#recorder
        ? this.#relevance.has(written)
        : hasArt(written) && !written.isCalled;
      if (!isRelevant && !(this.#recorder && asides > 0 && !paints(written) && isBuilder(written)))
        continue;
      const most = isRelevant ? undefined : 1;
      for (const callable of written.closures.slice(0, most)) {
        const tried = this.#forced.get(callable) ?? new Set();
        this.#forced.set(callable, tried);
        for (const self of this.#cast.receiversOf(callable).slice(0, most)) {
          // A painter is tried again once there are new things for it to draw.
          const key = `${isKnown(self) ? self.serial : ''} ${paints(written) ? this.#cast.size : ''}`;
          if (tried.has(key) || this.#budget.isSpent) continue;
          tried.add(key);
          const start = m.steps;
          yield void this.#run(
            { written, callable, self, taken: [] },
            isRelevant ? this.#budget.forRun : STEPS.aside,
            isRelevant,
          );
          if (!isRelevant) asides -= m.steps - start + 200;
        }
      }
    }
  }

  *#runForks(): Generator<void> {
    const start = this.#m.steps;
    while (this.#forks.size > 0 && this.#budget.allowsFork(start, this.#relevance.isWanting)) {
      const entry = this.#forks.take();
      this.#m.steps += 100 + (this.#forks.size >> 3);
      yield void this.#run(entry, this.#budget.forRun);
    }
    this.#forks.clear();
  }

  /** Draws the entries of tables whose names stand nowhere else, in the place of one that is drawn. */
  *#trySpares(): Generator<void> {
    const m = this.#m;
    const limit = m.steps + STEPS.spares;
    for (const [table, { entry, name }] of new Map(this.#runner.askers))
      for (const other of m.spares.unaskedIn(table)) {
        if (m.steps > limit || !this.#isUnused(other)) continue;
        m.spares.swap = [name, other];
        yield void this.#run(entry, this.#budget.forRun);
      }
    m.spares.swap = undefined;
  }

  /** Whether a word stands only where it is given its entries. */
  #isUnused(word: string): boolean {
    if (!/^[\w$]+$/.test(word)) return false;
    const pattern = new RegExp(
      String.raw`\b${word.replaceAll('$', '\\$')}\b(['"]?\]?\s*(?::|=(?!=)))?`,
      'g',
    );
    const mentions = this.#program.scripts.flatMap(({ code }) => [...code.matchAll(pattern)]);
    this.#m.steps += this.#program.scripts.reduce((sum, { code }) => sum + (code.length >> 6), 0);
    return mentions.length === 1 || mentions.every(([, sign]) => sign);
  }

  /** Forces a function, and offers the ways that it did not take as forks. Gives those ways. */
  #run(entry: Entry, steps: number, isRelevant = true): Alternative[] {
    const start = this.#m.steps;
    const turnings = this.#runner.force(entry, steps, isRelevant);
    this.#forks.offer(entry, turnings, this.#m.steps - start);
    return turnings.map(({ alternative }) => alternative);
  }

  /** Runs, once each, the functions and branches with art or colours in them that nothing has reached. */
  *#sweep(): Generator<void> {
    const m = this.#m;
    const limit = m.steps + STEPS.sweep + this.#budget.forArt / 4;
    for (const { functions, unreached, signs, code } of this.#program.scripts) {
      // Each of them may add to both lists.
      let [called, entered] = [0, 0];
      while ((called < functions.length || entered < unreached.length) && m.steps < limit) {
        const written = functions[called];
        if (!written) {
          m.begin();
          m.choices.reset();
          m.attempt(STEPS.aside * 10 + code.length, unreached[entered++]!);
          m.rollBack();
          continue;
        }
        called++;
        const mayColour = () =>
          signs.art.length > 0 && (hasSign(signs.colours, written.node) || comparesKeys(written));
        if (written.isCalled || !(hasArt(written) || mayColour())) continue;
        const callable = written.closures[0]!;
        const [self] = this.#cast.receiversOf(callable);
        yield void this.#run(
          { written, callable, self, taken: [] },
          STEPS.aside * 2 + sizeOf(written) * 4,
        );
      }
    }
  }
}
