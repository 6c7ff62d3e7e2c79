import type { Directory, Request } from './evaluate/directory.ts';
import { type Outcome, Program } from './evaluate/program.ts';
import { type Colours, coloursIn } from './find/colour-tables.ts';
import { readBrackets } from './plain/brackets.ts';
import type { Parsed } from './syntax/parsed.ts';
import type { Sightings } from './values/value.ts';

/**
 * Each file evaluates its own copy of what it imports. Most of a game holds no art, so such files
 * follow only this many characters of other files, which keeps a large project linear.
 */
const ROOM_WITHOUT_ART = 32_000;

const SIGNS_OF_ART = [
  // Two rows in quotes, in a template or as lists; packed pixels.
  /([^\s'"])\1\1[^\s'"]{0,16}['"],\s*['"]|[ .]{2}['"],\s*['"][ .]{2}|\.['"],\s*['"]\./,
  /^[ \t]*[\w.#]{4,}\r?\n[ \t]*[\w.#]{4,}\r?$/m,
  /(?:[\w'"], ?[\w.'"]{0,20}){3}\],\s*\[/,
  /@@/,
  // A palette, or a sprite whose rows are written elsewhere.
  /(?:[{,]\s*['"]?[\w.#]['"]?: ?[^,{}\n]{3,40}){4}|\b(?:frames|palette): ?[[{A-Z]/,
];

const roomFor = ({ code }: Parsed) =>
  SIGNS_OF_ART.some((sign) => sign.test(code)) ? Infinity : ROOM_WITHOUT_ART;

/** A request to the other files, and the file that it led to if that was no longer than `room`. */
interface Link {
  readonly request: Request;
  readonly room: number;
  readonly file?: Parsed;
}

function follow(request: Request, room: number, directory: Directory): Parsed | undefined {
  const file = directory.find(request);
  return file && file.code.length <= room ? file : undefined;
}

/** The values in one file. They follow from its text and from its links, and from nothing else. */
export class Evaluation {
  readonly file: Parsed;
  readonly sightings: Sightings;
  /** Its own copies of the other files that it used. */
  readonly loaded: readonly Sightings[];
  readonly #reached: number;
  readonly #links = new Map<string, Link>();
  #colours: Colours | undefined;

  constructor(file: Parsed, directory: Directory) {
    this.file = file;
    const outcome = file.tree
      ? this.#evaluate(directory)
      : { sightings: readBrackets(file), loaded: [], reached: 0 };
    this.sightings = outcome.sightings;
    this.loaded = outcome.loaded;
    this.#reached = outcome.reached;
  }

  #evaluate(directory: Directory): Outcome {
    let room: number | undefined;
    const counted = new Set([this.file]);
    return new Program((request) => {
      const key = 'name' in request ? request.name : `${request.importer}\n${request.specifier}`;
      const known = this.#links.get(key);
      if (known) return known.file;
      const found = directory.find(request);
      const isNew = found !== undefined && !counted.has(found);
      const allowed = isNew ? (room ??= roomFor(this.file)) : Infinity;
      const file = follow(request, allowed, directory);
      this.#links.set(key, { request, room: allowed, file });
      if (file && isNew) room = allowed - file.code.length;
      if (file) counted.add(file);
      return file;
    }).evaluate(this.file);
  }

  /** What it offers to files that look for a palette. */
  get colours(): Colours {
    return (this.#colours ??= coloursIn(this.sightings, this.#reached));
  }

  /** Whether evaluating `file` among these files would give the same again. */
  holdsFor(file: Parsed, directory: Directory): boolean {
    return (
      file === this.file &&
      [...this.#links.values()].every(
        (link) => follow(link.request, link.room, directory) === link.file,
      )
    );
  }
}
