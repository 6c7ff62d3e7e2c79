import { LIMITS } from '../model/limits.ts';
import { assembleFile } from './assemble/file.ts';
import { Program } from './evaluate/program.ts';
import { type Palette, PaletteFinder } from './find/palettes.ts';
import type { Span } from './origin.ts';
import { readBareRows } from './plain/bare-rows.ts';
import { BracketReader } from './plain/brackets.ts';
import type { FileReading, SourceFile } from './reading.ts';
import { specifiersIn } from './syntax/imports.ts';
import { prepare, type Prepared } from './syntax/prepare.ts';
import { newSightings, type Sightings, type Value } from './values/value.ts';

/** Besides its imports, a file looks for palettes in so many others, nearest folders first. */
const MOST_NEIGHBOURS = 24;

/**
 * Finds the sprites in source files, without running them. Constants and palettes are followed
 * among the given files. Gives one reading for each file, in order.
 */
export function readSources(files: readonly SourceFile[]): FileReading[] {
  const prepared = new Map(files.filter(fitsLimit).map((file) => [file.path, prepare(file)]));
  const sighted = new Program([...prepared.values()]).evaluate();
  for (const file of prepared.values())
    if (file.dialect === 'plain') sighted.set(file.path, sightPlain(file, readBrackets));

  const known = new Map<Value, Palette | undefined>();
  const read = ({ file, from, to }: Span) => prepared.get(file)?.code.slice(from, to) ?? '';
  const colourful = [...sighted.values()].filter(({ code }) =>
    /#[\da-f]{3}|0x[\da-f]{6}|colou?r|pal/i.test(code),
  );

  return files.map((file) => {
    const source = prepared.get(file.path);
    if (!source || !fitsLimit(file)) {
      const note = `It is too large: a source file or paste is at most ${LIMITS.sourceBytes / 2 ** 20} MB.`;
      return { path: file.path, sprites: [], problems: [], notes: [note] };
    }
    const assemble = (sightings: Sightings) => {
      const sources = [sightings, ...inReach(sightings, sighted, colourful)];
      return assembleFile(file, { sources, palettes: new PaletteFinder(sources, known), read });
    };
    const reading = assemble(sighted.get(file.path)!);
    if (!source.isLoose) return reading;
    // Text of no known language gets each reader in turn, until one finds something.
    const fallbacks = source.dialect === 'plain' ? [readBareRows] : [readBrackets, readBareRows];
    return fallbacks.reduce((best, reader) => {
      if (best.sprites.length > 0 || best.notes.length > 0) return best;
      return assemble(sightPlain(source, reader));
    }, reading);
  });
}

/** The relative specifiers that a file imports, so that a caller can load its palette files. */
export function relativeImports({ text }: SourceFile): string[] {
  return specifiersIn(text);
}

const fitsLimit = ({ text }: SourceFile) => text.length <= LIMITS.sourceBytes;

const readBrackets = (sightings: Sightings) => new BracketReader(sightings).read();

function sightPlain({ path, code }: Prepared, reader: (sightings: Sightings) => void): Sightings {
  const sightings = newSightings(path, code);
  reader(sightings);
  return sightings;
}

function inReach(
  { path, imports }: Sightings,
  all: ReadonlyMap<string, Sightings>,
  colourful: readonly Sightings[],
): Sightings[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const others = colourful.filter((other) => other.path !== path && !imports.includes(other.path));
  const isClose = (other: Sightings) =>
    other.path.startsWith(folder) || /pal|colou?r/i.test(other.path);
  const neighbours = [...others.filter(isClose), ...others.filter((other) => !isClose(other))];
  return [
    ...imports.map((imported) => all.get(imported)!),
    ...neighbours.slice(0, MOST_NEIGHBOURS),
  ];
}
