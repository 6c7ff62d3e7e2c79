import { sameData, sameItems } from '../../model/lists.ts';
import { assembleSource } from '../assemble/fallbacks.ts';
import type { Surroundings } from '../assemble/file.ts';
import { coversAll, type NamedStatement } from '../assemble/stated.ts';
import type { Choices } from '../choices.ts';
import { type Settings, settingsFilesFor } from '../engines/engines.ts';
import { choicesNow } from '../former-ids.ts';
import { notationCalled } from '../notations/notations.ts';
import { foreignFormatOf, withForeignPictures } from '../parsing/foreign.ts';
import type { Outline } from '../parsing/outline.ts';
import { type Parsed, unparsed } from '../parsing/parsed.ts';
import { isPlainText } from '../parsing/prepare.ts';
import type { Run } from '../programs/run.ts';
import type { FileReading } from '../reading.ts';
import { pathsFor } from '../syntax/imports.ts';
import { newSightings } from '../values/value.ts';
import { keepIntact } from './intact.ts';
import type { Neighbourhood } from './neighbours.ts';
import { withSmallest } from './smallest.ts';
import { type Assembly, unread, type Workshop } from './workshop.ts';

/** So many of the files that use some art are searched for what they put beside it. */
const MOST_USERS = 16;

/** Adds why a text that is not code has given nothing, or less than it should. */
function withCause(reading: FileReading, text: string): FileReading {
  if (text.trim() === '') return unread(reading.path, 'It is empty.');
  // A string of packed data may hold a NUL on purpose.
  if (!text.includes(reading.sprites.length > 0 ? '\0\0\0\0' : '\0')) return reading;
  const note = 'It holds NUL bytes, so it may be binary, UTF-16, or damaged.';
  return { ...reading, notes: [note, ...reading.notes] };
}

function settingsFor({ files }: Workshop, { path, code }: Outline): Settings {
  const found = settingsFilesFor(code).flatMap(({ name, specifier }) => {
    const file = files.get(pathsFor(specifier, path)[0]!);
    return file ? [[name, file.text] as const] : [];
  });
  return Object.fromEntries(found.toReversed());
}

/** What the runs of a file know around it. */
function aroundOf(
  shop: Workshop,
  outline: Outline,
  runs: readonly Run[],
): Omit<Surroundings, 'sources' | 'settings' | 'statements'> {
  const { outlines } = shop.work;
  const uses = (other: Outline) =>
    other !== outline &&
    (other.isModule ? shop.importsOf(other).includes(outline) : !outline.isModule);
  return {
    users: runs
      .flatMap((run) => [...run.sightings.values()])
      .filter((other) => uses(outlines.get(other.path)!))
      .slice(0, MOST_USERS),
    imports: shop.importsOf(outline).map(({ path }) => path),
    trace: {
      drawings: runs.flatMap((run) => run.trace.drawings),
      uses: runs.flatMap((run) => run.trace.uses),
      finishes: runs.flatMap((run) => run.trace.finishes),
    },
    lineOf: shop.lineOf,
    textOf: (path) => outlines.get(path)?.code ?? '',
  };
}

/** With the choices under the ids that their frames have now. */
function withChoices(
  file: Parsed,
  choices: Choices | undefined,
  surroundings: Surroundings,
): FileReading {
  const foreign = file.isLoose && !coversAll(surroundings.statements) && foreignFormatOf(file.text);
  if (foreign)
    return unread(file.path, `It looks like ${foreign}, which Gridling does not support.`);
  const asStored = assembleSource(file, choices, surroundings);
  const renamed = choices && choicesNow(choices, asStored.sprites);
  return sameData(renamed, choices) ? asStored : assembleSource(file, renamed, surroundings);
}

export const wantsColours = ({ sprites }: FileReading) =>
  sprites.some(({ basis }) => basis === 'none' || basis === 'likely' || basis === 'chosen');

function statementsOf(shop: Workshop, outline: Outline, choices?: Choices): NamedStatement[] {
  return outline.notations.flatMap((row) => {
    const statement = notationCalled(row.name).read?.(
      outline,
      shop.relatedTo(outline, [row]),
      choices,
    );
    return statement ? { ...statement, notation: row.name } : [];
  });
}

/**
 * Puts a file's reading together, or takes it from earlier work. Neighbours that no program has run
 * are looked at only if some sprite is in want of colours.
 */
export function assemble(
  shop: Workshop,
  near: Neighbourhood,
  outline: Outline,
  mayLook = false,
): Assembly {
  const { path, text, signs } = outline;
  const { choices } = shop.files.get(path)!;
  const runs = shop.runsOf(outline);
  const isRun =
    runs.some(({ sightings }) => sightings.has(path)) &&
    (signs.art.length + signs.data.length > 0 ||
      runs.some(({ trace }) =>
        trace.drawings.some(({ holder, layout }) => layout && holder.file === path),
      ));
  // A guest language's file takes as long to parse as a script, so it too needs some sign of art.
  const isBarren = outline.guest !== undefined && signs.art.length + signs.data.length === 0;
  const isAlwaysRead = outline.isLoose || (isPlainText(outline) && !isBarren);
  const isRead = isRun || isAlwaysRead || (signs.art.length > 0 && runs.length > 0);
  const own = isRead ? shop.sightingsOf(outline, runs) : undefined;
  const mayLackColours = own && (isAlwaysRead || signs.art.length > 0);
  const others = mayLackColours ? near.coloursAround(outline, runs, mayLook) : [];
  const settings = settingsFor(shop, outline);
  const inputs = own ? [...runs, ...others, ...shop.relatedTo(outline)] : [];
  const kept = shop.earlier
    .map((work) => work.assemblies.get(path))
    .find(
      (old) =>
        old?.outline === outline &&
        sameData([old.choices, old.settings], [choices, settings]) &&
        sameItems(old.inputs, inputs),
    );
  const hasMore = (reading: FileReading) =>
    !mayLook &&
    own &&
    (wantsColours(reading) || choices !== undefined) &&
    near.coloursAround(outline, runs, true).length > others.length;
  if (kept && !hasMore(kept.reading)) return kept;

  const file = own ? shop.parse(outline) : (shop.work.parsed.get(outline) ?? unparsed(outline));
  const statements = statementsOf(shop, outline, choices);
  const found = own
    ? withChoices(file, choices, {
        ...aroundOf(shop, outline, runs),
        sources: [coversAll(statements) ? newSightings(path, outline.code) : own, ...others],
        statements,
        settings,
      })
    : unread(path);
  if (hasMore(found)) return assemble(shop, near, outline, true);
  const parsed = (other: string) =>
    other === path ? file : shop.work.parsed.get(shop.work.outlines.get(other)!);
  const whole = withSmallest(found, text);
  const mayBeHarmed = file.damage.length > 0 || (whole.sprites.length > 0 && shop.hasDamage);
  const intact = mayBeHarmed ? keepIntact(whole, file, parsed) : whole;
  const reading = withCause(withForeignPictures(intact, text), text);
  return { reading, outline, choices, settings, inputs };
}
