import { Refusal } from '../../model/refusal.ts';
import { Catalogue } from '../find/catalogue.ts';
import { nameOf, pathOf } from '../find/names.ts';
import { findPacked } from '../find/packed.ts';
import type { PaletteFinder } from '../find/palettes.ts';
import type { Span } from '../origin.ts';
import type { FileReading, SourceFile } from '../reading.ts';
import { positionsIn } from '../syntax/lines.ts';
import { field, type Sightings, stringOf } from '../values/value.ts';
import { type Candidate, findCandidates } from './candidates.ts';
import { Habits } from './fit.ts';
import { missingNames } from './missing.ts';
import { SpriteBuilder } from './sprite.ts';

/** What one file can see of the files that are read with it. */
export interface Reach {
  /** The file's own sightings come first. */
  readonly sources: readonly Sightings[];
  readonly palettes: PaletteFinder;
  readonly read: (span: Span) => string;
}

/** Returns a function that hands out ids, adding `#2`, `#3` to those already taken. */
function idMaker(): (wanted: string) => string {
  const counts = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replaceAll('#', '_') || 'sprite';
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return count === 1 ? stem : `${stem}#${count}`;
  };
}

/** The nearest name, and the one outside it too where that tells two sprites apart. */
function namesOf(candidates: readonly Candidate[]): string[] {
  const nearest = candidates.map(({ group }) => nameOf(group.place));
  const counts = new Map<string | undefined, number>();
  for (const name of nearest) counts.set(name, (counts.get(name) ?? 0) + 1);
  return candidates.map(({ group: { record, place } }, at) => {
    const stated = record && stringOf(field(record, 'name')?.value);
    return stated ?? nameOf(place, counts.get(nearest[at]) === 1 ? 1 : 2) ?? 'sprite';
  });
}

export function assembleFile(
  { path, text }: SourceFile,
  { sources, palettes, read }: Reach,
): FileReading {
  const sightings = sources[0]!;
  const catalogue = new Catalogue(sightings, palettes, findPacked(sightings), read);
  const reading: FileReading = { path, sprites: [], problems: [], notes: [] };
  const findings = {
    sightings,
    catalogue,
    palettes,
    habits: new Habits(sightings, catalogue.all()),
  };
  const candidates = catalogue.all().length > 0 ? findCandidates(findings, sources) : [];
  const names = namesOf(candidates);
  const builder = new SpriteBuilder(findings);
  const positionOf = positionsIn(candidates.length > 0 ? text : '');
  const [spriteId, frameId] = [idMaker(), idMaker()];

  candidates.forEach((candidate, at) => {
    const { group, doubtful } = candidate;
    const name = names[at]!;
    try {
      const { origin, paletteGuessed, flaws, ...built } = builder.build(candidate);
      const id = spriteId(pathOf(group.place));
      const frames = group.frames.map(({ grid, item }) => {
        const span = grid.span.file === path ? grid.span : item?.span;
        return { id: frameId(pathOf(grid.place)), line: positionOf(span?.from ?? 0).line };
      });
      reading.sprites.push({
        id,
        text: { name, ...built.text },
        paletteGuessed,
        doubtful,
        frames,
        origin,
      });
      flaws.forEach((list, frame) => {
        for (const { offset, ...flaw } of doubtful ? [] : list)
          reading.problems.push({ ...flaw, ...positionOf(offset), sprite: id, frame });
      });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!doubtful) reading.notes.push(`${name} was left out. ${error.message}`);
    }
  });
  if (sightings.fragmentNote && reading.sprites.length > 0)
    reading.notes.push(sightings.fragmentNote);
  reading.notes.push(...new Set(sightings.notes), ...missingNames(findings));
  return reading;
}
