import { LIMITS } from '../model/limits.ts';
import { assembleFile } from './assemble/file.ts';
import { Program } from './evaluate/program.ts';
import { newPaletteMemory, PaletteFinder } from './find/palettes.ts';
import type { Span } from './origin.ts';
import { readBareRows } from './plain/bare-rows.ts';
import { BracketReader } from './plain/brackets.ts';
import type { FileReading, SourceFile } from './reading.ts';
import { specifiersIn } from './syntax/imports.ts';
import { prepare, type Prepared } from './syntax/prepare.ts';
import { newSightings, type Sightings } from './values/value.ts';

/** Besides its imports, a file looks for palettes in so many others, nearest folders first. */
const MOST_NEIGHBOURS = 24;

/**
 * Finds the sprites in source files, without running them. Constants and palettes are followed
 * among the given files. Gives one reading for each file, in order.
 */
export function readSources(files: readonly SourceFile[]): FileReading[] {
  return readWithReach(files).map(({ reading }) => reading);
}

export function readWithReach(
  files: readonly SourceFile[],
): { reading: FileReading; sources: Sightings[]; palettes: PaletteFinder }[] {
  const prepared = new Map(files.filter(fitsLimit).map((file) => [file.path, prepare(file)]));
  const sighted = new Program([...prepared.values()]).evaluate();
  for (const file of prepared.values())
    if (!sighted.has(file.path)) sighted.set(file.path, sightPlain(file, readBrackets));

  const known = newPaletteMemory();
  const read = ({ file, from, to }: Span) => prepared.get(file)?.code.slice(from, to) ?? '';
  const colourful = [...sighted.values()].filter(({ code }) =>
    /#[\da-f]{3}|0x[\da-f]{6}|colou?r|pal/i.test(code),
  );

  const readOne = (file: SourceFile): FileReading => {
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
    // Text of no known language gets each reader in turn, until one finds sprites in colour.
    const isScript = /\b(const|let|var) \w+ *=|=>/.test(source.code);
    const fallbacks = source.dialect === 'plain' ? [readBareRows] : [readBrackets, readBareRows];
    return fallbacks.reduce((best, reader) => {
      const isEmpty = best.sprites.length + best.notes.length === 0;
      if (!isEmpty && (isScript || hasColours(best))) return best;
      const next = assemble(sightPlain(source, reader));
      return isEmpty || hasColours(next) ? next : best;
    }, reading);
  };
  return files.map((file) => {
    const own = sighted.get(file.path);
    const sources = own ? [own, ...inReach(own, sighted, colourful)] : [];
    return { reading: readOne(file), sources, palettes: new PaletteFinder(sources, known) };
  });
}

/** The relative specifiers that a file imports, so that a caller can load its palette files. */
export function relativeImports({ text }: SourceFile): string[] {
  return specifiersIn(text);
}

const fitsLimit = ({ text }: SourceFile) => text.length <= LIMITS.sourceBytes;

const hasColours = ({ sprites }: FileReading) =>
  sprites.some(({ paletteGuessed }) => !paletteGuessed);

const isPage = (path: string) => /\.html?$/i.test(path);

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
  const others = colourful.filter(
    (other) =>
      other.path !== path && !imports.includes(other.path) && !(isPage(path) && isPage(other.path)),
  );
  const isClose = (other: Sightings) =>
    other.path.startsWith(folder) || /pal|colou?r/i.test(other.path);
  const neighbours = [...others.filter(isClose), ...others.filter((other) => !isClose(other))];
  return [
    ...imports.map((imported) => all.get(imported)!),
    ...neighbours.slice(0, MOST_NEIGHBOURS),
  ];
}
