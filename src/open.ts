import { readProjectFile } from './formats/project-file-reader.ts';
import { isProjectFile } from './formats/project-file.ts';
import { LIMITS } from './model/limits.ts';
import { Refusal } from './model/refusal.ts';
import { fromText } from './model/text.ts';
import type { Art, Project } from './model/types.ts';
import { readSources } from './source/read.ts';
import type { FileReading, SourceFile } from './source/reading.ts';

/** A file or a paste. Its kind comes from its content. */
export interface Input {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface Opened {
  readonly projects: Project[];
  readonly arts: Art[];
  /** What the user should know about the sprites that did open. */
  readonly remarks: string[];
  /** One message for each input that gave nothing. */
  readonly failures: string[];
}

const LOOKED_FOR =
  "Gridling looked for text grids such as ['.aa.', 'abba'], lists of numbers, packed strings as " +
  'in xem’s miniPixelArt, PNG images and .gridling.json projects.';

const isPng = (bytes: Uint8Array) => String.fromCharCode(...bytes.subarray(0, 4)) === '\x89PNG';

const stemOf = (name: string) => name.replace(/^.*\//, '').replace(/\.[^.]*$/, '') || 'image';

/** Code is only decoded here, because it is read together with the files that hold its palettes. */
export type Content =
  | { readonly kind: 'project'; readonly project: Project }
  | { readonly kind: 'image'; readonly art: Art }
  | { readonly kind: 'code'; readonly source: SourceFile };

/** The one door for the editor's inputs and the command's. Throws a Refusal. */
export async function contentOf({ name, bytes }: Input): Promise<Content> {
  if (bytes.length === 0) throw new Refusal('It is empty.');
  if (isPng(bytes)) {
    const { artFromPng } = await import('./formats/png.ts');
    return { kind: 'image', art: artFromPng(stemOf(name), bytes) };
  }
  const start = new TextDecoder().decode(bytes.subarray(0, 4096));
  if (start.includes('\0')) throw new Refusal('It is neither UTF-8 text nor a PNG image.');
  if (isProjectFile(start)) {
    return { kind: 'project', project: readProjectFile(new TextDecoder().decode(bytes)) };
  }
  if (bytes.length > LIMITS.sourceBytes) {
    throw new Refusal(`It is larger than ${LIMITS.sourceBytes / 2 ** 20} MB, the limit for code.`);
  }
  return { kind: 'code', source: { path: name, text: new TextDecoder().decode(bytes) } };
}

function addSprites({ sprites, problems, notes }: FileReading, opened: Opened): void {
  const sure = sprites.filter(({ doubtful }) => !doubtful);
  const taken = sure.length > 0 ? sure : sprites;
  const names = new Map(taken.map(({ id, text }) => [id, text.name]));
  for (const { text } of taken) opened.arts.push(fromText(text));
  for (const { sprite, line, message } of problems) {
    if (names.has(sprite)) opened.remarks.push(`${names.get(sprite)}, line ${line}: ${message}`);
  }
  const guessed = taken.filter(({ paletteGuessed }) => paletteGuessed);
  if (guessed.length > 0) {
    const which = guessed.length === 1 ? guessed[0]!.text.name : `${guessed.length} sprites`;
    opened.remarks.push(`No palette was found for ${which}, so the colours are stand-ins.`);
  }
  opened.remarks.push(...notes);
}

/** Reads files and pastes together, so that one may hold another's palette. One failure stops no other. */
export async function open(inputs: readonly Input[]): Promise<Opened> {
  const opened: Opened = { projects: [], arts: [], remarks: [], failures: [] };
  const sources: SourceFile[] = [];
  for (const input of inputs) {
    try {
      const content = await contentOf(input);
      if (content.kind === 'project') opened.projects.push(content.project);
      else if (content.kind === 'image') opened.arts.push(content.art);
      else sources.push(content.source);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      opened.failures.push(`Could not open ${input.name}. ${error.message}`);
    }
  }
  const readings = readSources(sources);
  if (readings.some(({ sprites }) => sprites.length > 0)) {
    for (const reading of readings) addSprites(reading, opened);
  } else {
    for (const { path, notes } of readings) {
      opened.failures.push(`No sprite was found in ${path}. ${[...notes, LOOKED_FOR].join(' ')}`);
    }
  }
  return opened;
}
