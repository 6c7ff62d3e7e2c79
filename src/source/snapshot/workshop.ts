import { LIMITS } from '../../model/limits.ts';
import type { Choices } from '../choices.ts';
import type { Settings } from '../engines/engines.ts';
import { readerFor } from '../languages/unknown.ts';
import type { NotedFile } from '../notations/notation.ts';
import { notationCalled, notationsIn } from '../notations/notations.ts';
import type { Span } from '../origin.ts';
import { isInterpreted, type Outline, outlineOf } from '../parsing/outline.ts';
import { type Parsed, parseFile } from '../parsing/parsed.ts';
import { Directory, isPage } from '../programs/directory.ts';
import { type Plan, plansFor } from '../programs/plans.ts';
import { finish, holdsFor, type Run, runOf } from '../programs/run.ts';
import type { FileReading, SourceFile } from '../reading.ts';
import { positionsIn } from '../syntax/lines.ts';
import type { Sightings } from '../values/value.ts';

export interface Assembly {
  readonly reading: FileReading;
  readonly outline: Outline;
  readonly choices?: Choices;
  readonly settings: Settings;
  /** The runs and the other files that it was put together from. */
  readonly inputs: readonly object[];
}

/** What a snapshot has worked out. It holds on to no earlier work that it does not use. */
export interface Work {
  readonly outlines: Map<string, Outline>;
  readonly parsed: Map<Outline, Parsed>;
  /** By the first file of the plan, or by a file that was looked at alone for its colours. */
  readonly runs: Map<Outline, Run>;
  readonly glances: Map<Outline, Sightings | undefined>;
  readonly assemblies: Map<string, Assembly>;
}

const TOO_LARGE = `It is too large: a source file or paste is at most ${LIMITS.sourceBytes / 2 ** 20} MB.`;

export const unread = (path: string, ...notes: string[]): FileReading => ({
  path,
  sprites: [],
  problems: [],
  notes,
});

/** A file that no other plan has. A script from another folder may start several. */
const keyOf = ({ pages, members }: Plan) =>
  pages.flat().find(({ path }) => isPage(path)) ??
  pages.flat().find((file) => members.has(file)) ??
  [...members][0]!;

/**
 * Outlines, parses and runs files with fixed texts, on demand. Each step is taken from earlier work
 * where its inputs are the same, so the result never depends on that work.
 */
export class Workshop {
  readonly files: ReadonlyMap<string, SourceFile>;
  readonly work: Work = {
    outlines: new Map(),
    parsed: new Map(),
    runs: new Map(),
    glances: new Map(),
    assemblies: new Map(),
  };
  readonly plans: readonly Plan[];
  /** The readings of the files that could not be read, which say why. */
  readonly failures = new Map<string, FileReading>();
  earlier: readonly Work[];
  readonly #isTraced: boolean;
  readonly #directory: Directory;
  readonly #plansOf = new Map<Outline, Plan[]>();
  readonly #imports = new Map<Outline, readonly Outline[]>();
  readonly #related = new Map<string, ((file: Outline) => readonly NotedFile[]) | undefined>();
  readonly #lines = new Map<string, ReturnType<typeof positionsIn>>();

  constructor(files: ReadonlyMap<string, SourceFile>, earlier: readonly Work[], isTraced: boolean) {
    this.files = files;
    this.#isTraced = isTraced;
    this.earlier = earlier;
    const { outlines } = this.work;
    for (const [path, file] of files) {
      const known = earlier
        .map((work) => work.outlines.get(path))
        .find((old) => old?.text === file.text);
      if (file.text.length > LIMITS.sourceBytes) this.failures.set(path, unread(path, TOO_LARGE));
      else this.attempt(path, () => outlines.set(path, known ?? outlineOf(file)));
    }
    // Outside any attempt: a host that has not loaded a notation must not get a reading without it.
    for (const file of files.values())
      for (const { name } of outlines.get(file.path)?.notations ?? notationsIn(file))
        notationCalled(name);
    this.#directory = new Directory(
      new Map([...outlines].filter(([, file]) => isInterpreted(file))),
    );
    this.plans = plansFor(this.#directory);
    for (const plan of this.plans)
      for (const file of plan.members) this.#plansOf.set(file, [...this.plansOf(file), plan]);
  }

  plansOf(file: Outline): readonly Plan[] {
    return this.#plansOf.get(file) ?? [];
  }

  /** Lets go of a run, and of all that holds on to it. */
  forget(plan: Plan): void {
    this.work.runs.delete(keyOf(plan));
    for (const { path } of plan.members)
      Object.assign(this.work.assemblies.get(path) ?? {}, { inputs: [] });
  }

  /** Whatever a file holds, and whatever that does to the reader, the other files are read. */
  attempt(path: string, step: () => unknown): void {
    try {
      step();
    } catch (error) {
      this.failures.set(
        path,
        unread(path, `Gridling failed to read it, and left it out (${String(error)}).`),
      );
    }
  }

  parse(file: Outline): Parsed {
    const { parsed } = this.work;
    if (!parsed.has(file))
      parsed.set(
        file,
        this.earlier.map((work) => work.parsed.get(file)).find(Boolean) ?? parseFile(file),
      );
    return parsed.get(file)!;
  }

  /** Whether any file that has been parsed is broken. */
  get hasDamage(): boolean {
    for (const { damage } of this.work.parsed.values()) if (damage.length > 0) return true;
    return false;
  }

  readonly #treeOf = (file: Outline): Parsed | undefined => {
    this.attempt(file.path, () => this.parse(file));
    const parsed = this.work.parsed.get(file);
    return parsed?.tree && parsed;
  };

  *run(plan: Plan): Generator<void, Run> {
    const [key, { runs, parsed }] = [keyOf(plan), this.work];
    if (runs.has(key)) return runs.get(key)!;
    for (const work of this.earlier) {
      const old = work.runs.get(key);
      if (!old || (this.#isTraced && !old.isTraced) || !holdsFor(old, plan, this.#directory))
        continue;
      for (const file of plan.members)
        if (work.parsed.has(file)) parsed.set(file, work.parsed.get(file)!);
      return runs.set(key, old).get(key)!;
    }
    const run = yield* runOf(plan, this.#directory, this.#treeOf, this.#isTraced);
    return runs.set(key, run).get(key)!;
  }

  runsOf(file: Outline): Run[] {
    return this.plansOf(file).map((plan) => finish(this.run(plan)));
  }

  /** A file that no program runs is looked at alone. */
  sightingsOf(file: Outline, runs: readonly Run[]): Sightings | undefined {
    const { glances } = this.work;
    const known = runs.map(({ sightings }) => sightings.get(file.path)).find(Boolean);
    if (known) return known;
    if (!glances.has(file)) {
      const earlier = this.earlier.find((work) => work.glances.has(file));
      const look = () =>
        !isInterpreted(file) || !this.#treeOf(file)
          ? readerFor(file.language).read(file)
          : finish(
              runOf({ pages: [[file]] }, new Directory(new Map()), this.#treeOf, false),
            ).sightings.get(file.path);
      glances.set(file, earlier ? earlier.glances.get(file) : look());
    }
    return glances.get(file);
  }

  /** The other files that have a say in what a file's notations, or one of them, make of it. */
  relatedTo(file: Outline, notations = file.notations): Outline[] {
    const { outlines } = this.work;
    const related = notations.flatMap(({ name }) => {
      if (!this.#related.has(name))
        this.#related.set(name, notationCalled(name).related?.([...outlines.values()]));
      return this.#related.get(name)?.(file) ?? [];
    });
    return [...new Set(related)].map(({ path }) => outlines.get(path)!);
  }

  importsOf(file: Outline): readonly Outline[] {
    const find = (specifier: string) => this.#directory.imported(specifier, file.path) ?? [];
    if (!this.#imports.has(file)) this.#imports.set(file, file.imports.flatMap(find));
    return this.#imports.get(file)!;
  }

  readonly lineOf = ({ file, from }: Span): number => {
    const outline = this.work.outlines.get(file);
    if (!this.#lines.has(file)) this.#lines.set(file, positionsIn(outline?.text ?? ''));
    // The code that stands for a component's template comes after the text.
    return this.#lines.get(file)!(
      outline && from >= outline.text.length ? (outline.templateAt ?? 0) : from,
    ).line;
  };
}
