import { sameItems } from '../../model/lists.ts';
import type { Shelf } from '../interpret/program.ts';
import type { Parsed } from '../parsing/parsed.ts';
import { Explorer, type Outcome } from '../trace/explorer.ts';
import { type Directory, isPage } from './directory.ts';
import type { Outline } from '../parsing/outline.ts';
import { drawingsWithBlanks, inkerFor } from './inking.ts';
import type { Plan } from './plans.ts';

type Ask = (directory: Directory) => Outline | undefined;

/** What interpreting a program gave. It follows from the plan and from the answers, and from nothing else. */
export interface Run extends Outcome, Pick<Plan, 'pages' | 'isAlone'> {
  readonly answers: readonly (readonly [ask: Ask, file: Outline | undefined])[];
  readonly isTraced: boolean;
}

export function* runOf(
  { pages, isAlone }: Pick<Plan, 'pages' | 'isAlone'>,
  directory: Directory,
  parse: (file: Outline) => Parsed | undefined,
  isTraced: boolean,
  watched?: string,
): Generator<void, Run> {
  const answers: [Ask, Outline | undefined][] = [];
  const follow = (ask: Ask) => {
    const file = ask(directory);
    answers.push([ask, file]);
    return file && parse(file);
  };
  const shelfOf = (change: (file: Parsed) => Parsed): Shelf => {
    const take = (ask: Ask) => {
      const file = follow(ask);
      return file && change(file);
    };
    return {
      imported: (specifier, importer) => take((some) => some.imported(specifier, importer)),
      // A page names its own scripts, though it may take the project's library from elsewhere.
      declaring: (name, user) =>
        isAlone || (/^(?![A-Z][a-z])/.test(name) && pages.flat().some(({ path }) => isPage(path)))
          ? undefined
          : take((some) => some.declaring(name, user)),
    };
  };
  const parsed: Parsed[][] = [];
  for (const files of pages) {
    parsed.push([]);
    for (const file of files)
      yield void parsed.at(-1)!.push(...[parse(file)].filter((one) => one !== undefined));
  }
  const explore = (change: (file: Parsed) => Parsed) => {
    const changed = parsed.map((files) => files.map(change));
    return new Explorer(shelfOf(change), changed.flat(), isTraced, watched).explore(changed);
  };
  const outcome = yield* explore((file) => file);
  const drawings =
    outcome.blanks.length > 0 && watched === undefined
      ? drawingsWithBlanks(outcome, yield* explore(inkerFor(outcome)))
      : outcome.trace.drawings;
  return { ...outcome, trace: { ...outcome.trace, drawings }, pages, isAlone, answers, isTraced };
}

/** Whether running the plan among these files would give the same again. */
export function holdsFor(run: Run, { pages, isAlone }: Plan, directory: Directory): boolean {
  const [old, now] = [run.pages.flat(), pages.flat()];
  return (
    run.isAlone === isAlone &&
    run.pages.length === pages.length &&
    sameItems(old, now) &&
    run.answers.every(([ask, file]) => ask(directory) === file)
  );
}

export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
