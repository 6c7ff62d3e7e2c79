import { folderOf } from '../folders.ts';
import { type Directory, isLong, isPage } from './directory.ts';
import { isTestPath } from '../files/source-paths.ts';
import type { Outline } from '../parsing/outline.ts';

/** Files that are interpreted together. Each page is the files that start it, in order. */
export interface Plan {
  readonly pages: readonly (readonly Outline[])[];
  /** Also those that run only if another needs them. */
  readonly members: ReadonlySet<Outline>;
  /** It is one of a collection of games, and takes no name from the others. */
  readonly isAlone?: boolean;
}

const SCRIPT_TAG = /<script\b[^>]{0,200}?\bsrc\s*=\s*['"]?(?![a-z]+:|\/\/)([^'"\s>?#]+)/gi;

/** Among so few files, each was likely named by the user. */
const FEW_FILES = 4;

/** A folder with more loose scripts than this is a collection of games. */
const MOST_SCRIPTS = 150;

const hasArt = ({ signs, isLoose }: Outline) => isLoose || signs.art.length > 0;

const isTest = ({ path }: Outline) => isTestPath(path);
const hasData = (file: Outline) =>
  hasArt(file) || (file.signs.data.length > 0 && (!isLong(file) || file.signs.hasPainter));
const paints = (file: Outline) =>
  isLong(file) ? file.signs.hasPainter : file.signs.sinks.length > 0;

/** It takes a picture, a few rows beside colours, or a loop that could paint, with data or among few files. */
function isWorthRunning(files: readonly Outline[], { files: all }: Directory): boolean {
  const isArt = ({ signs, isLoose }: Outline) =>
    isLoose ||
    signs.hasPicture ||
    (signs.art.length > 0 && (all.size <= FEW_FILES || signs.colours.length > 1));
  const mayBePainted = all.size <= FEW_FILES || files.some(hasData);
  return files.some(isArt) || (mayBePainted && files.some(({ signs }) => signs.hasPainter));
}

/** A page's scripts in the order in which they run. Its own code goes where most of that stands. */
function scriptsOf(page: Outline, directory: Directory): Outline[] {
  const own = page.code.search(/\S[^]{400}\S/);
  const tags = [...page.text.matchAll(SCRIPT_TAG)].flatMap(({ 1: source = '', index }) => {
    const file = directory.imported(/^[./]/.test(source) ? source : `./${source}`, page.path);
    return file && !isPage(file.path) ? [{ file, index }] : [];
  });
  const isEarly = ({ index }: { index: number }) => index < (own < 0 ? Infinity : own);
  return [...tags.filter(isEarly), { file: page }, ...tags.filter((tag) => !isEarly(tag))].map(
    ({ file }) => file,
  );
}

/** Each script after those whose members it reads. */
function inOrder(files: readonly Outline[], directory: Directory): Outline[] {
  const [met, order] = [new Set<Outline>(), [] as Outline[]];
  const add = (file: Outline, depth: number) => {
    if (met.has(file) || depth > 50) return;
    met.add(file);
    for (const earlier of directory.before(file)) add(earlier, depth + 1);
    order.push(file);
  };
  for (const file of files) add(file, 0);
  return order;
}

function reachedFrom(
  starts: Iterable<Outline>,
  next: (file: Outline) => Iterable<Outline>,
): Set<Outline> {
  const reached = new Set(starts);
  for (const file of reached) for (const other of next(file)) reached.add(other);
  return reached;
}

/**
 * Divides files into programs, and leaves out those with no sign of art. Modules go with all that
 * they import or are imported by, a page with its scripts, and other scripts with those in their folder,
 * unless each of those is a game of its own.
 */
export function plansFor(directory: Directory): Plan[] {
  const files = [...directory.files.values()];
  const pages = new Map(
    files.filter(({ path }) => isPage(path)).map((page) => [page, scriptsOf(page, directory)]),
  );
  const imports = new Map(
    files.map((file) => [
      file,
      file.imports.flatMap((specifier) => directory.imported(specifier, file.path) ?? []),
    ]),
  );
  const importers = new Map(files.map((file) => [file, [] as Outline[]]));
  for (const [page, scripts] of pages)
    imports.get(page)!.push(...scripts.filter((script) => script.isModule && script !== page));
  for (const [file, others] of imports)
    for (const other of others) importers.get(other)!.push(file);

  const inPages = new Set([...pages.values()].flat());
  const isStray = (file: Outline) =>
    !file.isModule &&
    !inPages.has(file) &&
    imports.get(file)!.length + importers.get(file)!.length === 0;
  const strays = new Map<string, Outline[]>();
  const plans: Plan[] = [];
  const planned = new Set<Outline>();
  for (const file of files) {
    if (isStray(file)) {
      if (!strays.has(folderOf(file.path))) strays.set(folderOf(file.path), []);
      strays.get(folderOf(file.path))!.push(file);
    }
    if (
      planned.has(file) ||
      isStray(file) ||
      (inPages.has(file) && !file.isModule && !pages.has(file))
    )
      continue;
    const linked = [
      ...reachedFrom([file], (each) => [...imports.get(each)!, ...importers.get(each)!]),
    ];
    for (const each of linked) planned.add(each);
    const members = new Set([...linked, ...linked.flatMap((each) => pages.get(each) ?? [])]);
    if (!isWorthRunning([...members], directory)) continue;
    // Where nothing paints and nothing has colours, only a picture is worth a look.
    const isGame =
      linked.length <= FEW_FILES ||
      [...members].some(({ signs }) => signs.hasPainter || signs.colours.length > 1);
    const wanted = reachedFrom(
      linked.filter(
        (each) =>
          each.signs.hasPicture ||
          each.isLoose ||
          (isGame && !isTest(each) && (hasData(each) || paints(each))),
      ),
      (each) => importers.get(each)!.filter((importer) => !isTest(importer)),
    );
    const isNeeded = (each: Outline) =>
      each.isModule ? wanted.has(each) : hasArt(each) || !isLong(each) || pages.has(each);
    const modules = linked.filter((each) => wanted.has(each) && !inPages.has(each));
    // Those that nothing imports are where the game starts.
    modules.sort((a, b) => importers.get(a)!.length - importers.get(b)!.length);
    const starts = linked.flatMap((each) =>
      pages.has(each) ? [pages.get(each)!.filter(isNeeded)] : [],
    );
    plans.push({
      members,
      pages: [...starts.slice(0, -1), [...(starts.at(-1) ?? []), ...modules]],
    });
  }
  for (const scripts of strays.values()) {
    if (
      scripts.length > MOST_SCRIPTS ||
      (scripts.length > FEW_FILES && directory.areRivals(scripts))
    ) {
      for (const script of scripts.filter((each) => isWorthRunning([each], directory)))
        plans.push({ members: new Set([script]), pages: [[script]], isAlone: true });
      continue;
    }
    const needed = scripts.filter(
      (each) => hasArt(each) || !isLong(each) || (hasData(each) && paints(each)),
    );
    if (isWorthRunning(scripts, directory))
      plans.push({
        members: new Set(scripts),
        pages: [inOrder(needed, directory)],
      });
  }
  return plans;
}
