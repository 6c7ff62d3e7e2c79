import { Refusal } from '../../model/refusal.ts';
import { Catalogue, decodedAmong } from '../catalogue/catalogue.ts';
import type { Choice } from '../choices.ts';
import { findGrids } from '../encodings/encodings.ts';
import { engineLayout, findEngineUse, type Settings, spacedListsIn } from '../engines/engines.ts';
import type { Recolour } from '../evidence/binding.ts';
import { withColumns } from '../evidence/columns.ts';
import { Habits } from '../evidence/habits.ts';
import { flatFramesOf, statedFramesOf } from '../evidence/layouts.ts';
import type { Findings } from '../evidence/pairing.ts';
import { Tracing } from '../evidence/traced.ts';
import { nameOf, pathOf } from '../find/names.ts';
import { type Palette, PaletteFinder } from '../find/palettes.ts';
import type { Span } from '../origin.ts';
import type { Basis, FileReading, SourceFile } from '../reading.ts';
import { positionsIn } from '../syntax/lines.ts';
import { tally } from '../tally.ts';
import { NO_TRACE, type Trace } from '../trace/drawing.ts';
import { field, type Place, type Sightings, stringOf, type Text } from '../values/value.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { type Identified, inPalette, pastedPalette, regroup, reshaped } from './chosen.ts';
import { Ids, renamedPlaces } from './ids.ts';
import { missingNames } from './missing.ts';
import { palettesById } from './offers.ts';
import { withSpareRecolours } from './spare-palettes.ts';
import { SpriteBuilder } from './sprite.ts';
import { type NamedStatement, statedSprites, uncovered } from './stated.ts';

/** Of a table that holds one drawing in each of its colourings, the table names the sprite. */
function namingPlace({ group: { place }, recolours }: Candidate): Place | undefined {
  const isSibling = ({ drawnAt, name }: Recolour) =>
    name !== place!.name &&
    pathOf(drawnAt).startsWith(pathOf({ name: name ?? '', parent: place!.parent }));
  return place?.parent && recolours.every(isSibling) && recolours.length > 1 ? place.parent : place;
}

/** The nearest name, and the one outside it too where that tells two sprites apart. */
function namesOf(candidates: readonly Candidate[]): string[] {
  const nearest = candidates.map((candidate) => nameOf(namingPlace(candidate)));
  const counts = tally(nearest);
  return candidates.map((candidate, at) => {
    const [{ record }, place] = [candidate.group, namingPlace(candidate)];
    const stated = record && stringOf(field(record, 'name')?.value);
    return stated ?? nameOf(place, counts.get(nearest[at]) === 1 ? 1 : 2) ?? 'sprite';
  });
}

/** Ids are given before any choice is applied, so that no choice changes them. */
function identify(candidates: readonly Candidate[], sprites: Ids, frames: Ids): Identified[] {
  const names = namesOf(candidates);
  const ids = sprites.give(
    candidates.map(({ group: { place }, isNewKind }) => ({ place, isNewKind })),
  );
  const frameIds = frames.give(
    candidates.flatMap(({ group, isNewKind }) =>
      group.frames.map(({ grid: { place } }) => ({ place, isNewKind })),
    ),
  );
  return candidates.map((candidate, at) => ({
    ...candidate,
    id: ids[at]!,
    name: names[at]!,
    frameIds: frameIds.splice(0, candidate.group.frames.length),
  }));
}

/** A corrected size leaves colours that are in doubt as they were. */
const basisOf = (found: Basis, choice: Choice | undefined): Basis =>
  (choice?.mirror || choice?.packing) && found !== 'none' && found !== 'likely' ? 'chosen' : found;

/** What is known around a file. */
export interface Surroundings {
  /** Its own sightings, and then the colours of the files that it can see, nearest first. */
  readonly sources: readonly Sightings[];
  /** The sightings of the files that use it. */
  readonly users: readonly Sightings[];
  readonly imports: readonly string[];
  readonly settings: Settings;
  readonly statements: readonly NamedStatement[];
  readonly trace: Trace;
  readonly textOf: (path: string) => string;
  readonly lineOf: (span: Span) => number;
}

export const alone = (sightings: Sightings): Surroundings => ({
  sources: [sightings],
  users: [],
  imports: [],
  settings: {},
  statements: [],
  trace: NO_TRACE,
  textOf: () => sightings.code,
  lineOf: () => 1,
});

function findingsOf(
  { sources: [own, ...others], users, imports, settings, trace, textOf }: Surroundings,
  isLoose: boolean,
): Findings {
  const { path } = own!;
  const drawings = trace.drawings.filter(
    ({ first, grid }) => first.file === path || (grid?.kind === 'list' && grid.span.file === path),
  );
  const sightings = withColumns(own!, drawings);
  const sources = [sightings, ...others];
  const palettes = new PaletteFinder(sources);
  const read = ({ file, from, to }: Span) => textOf(file).slice(from, to);
  const layoutOf = (text: Text) => engineLayout(text, sightings);
  const spacedLists = spacedListsIn(sightings);
  const found = findGrids({ sightings, isLoose, palettes, read, layoutOf, spacedLists });
  const decoded = decodedAmong(found);
  const drawn = flatFramesOf({ ...trace, drawings }, sightings, decoded, read);
  const taken = new Set([...decoded.keys(), ...drawn.map(({ value }) => value)]);
  const flat = [...drawn, ...statedFramesOf(sightings, (value) => taken.has(value), read)];
  const catalogue = new Catalogue(sightings, found, flat);
  const tracing = new Tracing({ ...trace, drawings }, catalogue, flat, path, read);
  const habits = new Habits(catalogue.all());
  const engines = findEngineUse(
    {
      ...sightings,
      calls: [sightings, ...users].flatMap(({ calls }) => calls),
      gridOf: (value) => catalogue.drawn(value),
    },
    settings,
  );
  return {
    sightings,
    sources,
    users,
    imports,
    textOf,
    isLoose,
    catalogue,
    palettes,
    habits,
    engines,
    tracing,
    flat,
    inks: new Map(),
  };
}

/** `note` is what the start of a fragment lacks, which is worth saying only if it has sprites. */
export function assembleFile(
  { path, text, choices }: SourceFile,
  surroundings: Surroundings,
  { isLoose = true, note }: { readonly isLoose?: boolean; readonly note?: string } = {},
): FileReading {
  const findings = findingsOf(surroundings, isLoose);
  const { sightings, sources, palettes, catalogue, tracing } = findings;
  const { statements } = surroundings;
  const candidates =
    catalogue.all().length > 0 ? uncovered(findCandidates(findings), statements) : [];
  const renamed = renamedPlaces(sightings);
  const ids = { sprites: new Ids(renamed), frames: new Ids(renamed) };
  const found = [
    ...withSpareRecolours(identify(candidates, ids.sprites, ids.frames), findings),
    ...statedSprites(statements, ids),
  ];

  const builder = new SpriteBuilder(findings, ({ file, from, to }) =>
    surroundings.textOf(file).slice(from, to),
  );
  let offers: Map<string, Palette> | undefined;
  const honour = (sprite: Identified, choice: Choice): Identified => {
    const shaped = reshaped(sprite, choice);
    const palette =
      typeof choice.palette === 'string'
        ? (offers ??= palettesById(sources, palettes)).get(choice.palette)
        : choice.palette && pastedPalette(choice.palette, builder.build(shaped).keys);
    return palette ? inPalette(shaped, palette) : shaped;
  };

  const reading: FileReading = { path, sprites: [], problems: [], notes: [] };
  const omissions = statements.flatMap((statement) => statement.omissions ?? []);
  const positionOf = positionsIn(found.length + omissions.length > 0 ? text : '');
  const reported = new Set<string>();
  const chosen = new Map(Object.entries(choices?.sprites ?? {}));
  for (const automatic of choices?.groups
    ? regroup(found, choices.groups, ids.sprites.next)
    : found) {
    const { id, name, frameIds } = automatic;
    const choice = chosen.get(frameIds[0]!);
    try {
      const sprite = choice ? honour(automatic, choice) : automatic;
      const { group, doubtful, binding } = sprite;
      const { origin, paletteGuessed, flaws, text: built } = builder.build(sprite, choice?.anchors);
      const frames = group.frames.map(({ grid, item }, at) => {
        const span = grid.span.file === path ? grid.span : item?.span;
        return { ...ids.frames.withFormer(frameIds[at]!), line: positionOf(span?.from ?? 0).line };
      });
      const basis = basisOf(paletteGuessed ? 'none' : (binding?.basis ?? 'likely'), choice);
      const because = basis === 'chosen' ? undefined : binding?.because;
      const finish = group.frames.reduce(
        (all, { grid }) => ({ ...tracing.finishOf(grid), ...all }),
        {},
      );
      reading.sprites.push({
        ...ids.sprites.withFormer(id),
        text: { name, ...built },
        basis,
        ...(because && { because: { path: because.file, line: surroundings.lineOf(because) } }),
        ...(Object.keys(finish).length > 0 && { finish }),
        paletteGuessed,
        doubtful,
        frames,
        origin,
      });
      // A gap in colours that the user pasted is no fault of the code.
      const isPasted = typeof choice?.palette === 'object';
      for (const { offset, cause, ...flaw } of flaws) {
        if ((isPasted && flaw.kind === 'no-colour') || (cause && reported.has(cause))) continue;
        // The problems of a doubtful sprite are hidden, so they cannot stand for those of another.
        if (cause && !doubtful) reported.add(cause);
        reading.problems.push({ ...flaw, ...positionOf(offset), sprite: id });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A picture past a limit is no fault of the game's, so it must not fail the game's checks.
      if (!automatic.doubtful) reading.notes.push(`${name} was left out. ${error.message}`);
    }
  }
  const damage = omissions.map(({ at, message }) => {
    reading.notes.push(message);
    return { ...positionOf(at), message: message.replace(/\.$/, '') };
  });
  if (note && reading.sprites.length > 0) reading.notes.push(note);
  reading.notes.push(...statements.flatMap(({ notes = [] }) => notes));
  reading.notes.push(...new Set(sightings.notes), ...missingNames(findings));
  return damage.length > 0 ? { ...reading, damage } : reading;
}
