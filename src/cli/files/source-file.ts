import { isUtf8 } from 'node:buffer';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { LIMITS, TOO_MUCH_CODE } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';
import type { ServedFile } from '../../source/served.ts';
import { attempt, isReadOnly, writeAtomically } from './disk.ts';
import type { Place } from './places.ts';

const TOO_LARGE = `It is ${TOO_MUCH_CODE}.`;

/** The disk no longer holds the text that an edit was made to. */
export class Conflict extends Refusal {
  /** Missing when the file was deleted. */
  readonly file?: ServedFile;

  constructor(path: string, file?: ServedFile) {
    const what = file ? 'changed on disk' : 'was deleted';
    super(`Could not save ${path}. It ${what} since it was read.`);
    this.file = file;
  }
}

/** A link put in the place of the file, or of a folder above it, could lead anywhere. */
export function checkUnmoved(real: string): void {
  if (realpathSync(real) !== real) throw new Refusal('It was replaced by a link to another place.');
}

function whyReadOnly(real: string, bytes: Uint8Array): string | undefined {
  if (!isUtf8(bytes)) return 'It is not UTF-8, so writing it would change other characters.';
  return isReadOnly(real) ? 'It is read-only. Make it writable and save again.' : undefined;
}

/** The text with its BOM and line ends. */
export function readSourceFile({ path, real }: Place): ServedFile {
  return attempt(`Could not open ${path}`, () => {
    checkUnmoved(real);
    const stats = statSync(real);
    if (!stats.isFile()) throw new Refusal('It is not a regular file.');
    if (stats.size > LIMITS.sourceBytes) throw new Refusal(TOO_LARGE);
    const bytes = readFileSync(real);
    if (bytes.subarray(0, 4096).includes(0)) throw new Refusal('It is not UTF-8 text.');
    const readOnly = whyReadOnly(real, bytes);
    return { path, text: bytes.toString(), ...(readOnly && { readOnly }) };
  });
}

/** Refuses unless the file holds `base` and can take `text` without loss. */
export function checkSave(place: Place, base: string, text: string): void {
  if (!statSync(place.real, { throwIfNoEntry: false })) throw new Conflict(place.path);
  const file = readSourceFile(place);
  if (file.text !== base) throw new Conflict(place.path, file);
  attempt(`Could not save ${place.path}`, () => {
    if (file.readOnly) throw new Refusal(file.readOnly);
    checkText(text);
  });
}

export function checkText(text: string): void {
  if (Buffer.byteLength(text) > LIMITS.sourceBytes) throw new Refusal(TOO_LARGE);
  if (/\p{Cs}/u.test(text)) throw new Refusal('The text holds half of a Unicode character.');
}

/** Synchronous, so that no other save can come between the check and the write. */
export function saveSourceFile(place: Place, base: string, text: string): void {
  checkSave(place, base, text);
  if (text === base) return;
  attempt(`Could not save ${place.path}`, () => writeAtomically(place.real, text));
}
