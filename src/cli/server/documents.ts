import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { HEAD_LENGTH, kindOf } from '../../formats/import/kinds.ts';
import type { ServedDocument } from '../../source/served.ts';
import { attempt } from '../files/disk.ts';
import type { Place } from '../files/places.ts';
import { Refusal } from '../../model/refusal.ts';

const MOST_BYTES = 256 * 2 ** 20;

/** Whether a file is an image, a palette or a project. One that cannot be read is not. */
export function isDocument(real: string): boolean {
  try {
    if (!statSync(real).isFile()) return false;
    const [file, head] = [openSync(real, 'r'), new Uint8Array(HEAD_LENGTH)];
    const length = readSync(file, head);
    closeSync(file);
    return kindOf(head.subarray(0, length)) !== undefined || /\.(hex|png|gif)$/i.test(real);
  } catch {
    return false;
  }
}

export function readDocument({ path, real }: Place): ServedDocument {
  return attempt(`Could not open ${path}`, () => {
    if (statSync(real).size > MOST_BYTES) {
      throw new Refusal(`It is larger than ${MOST_BYTES / 2 ** 20} MB.`);
    }
    return { path, base64: readFileSync(real, 'base64') };
  });
}
