import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../../model/refusal.ts';

/** A refusal or a system error, as a sentence for the user. Any other error is a bug, and is thrown on. */
export function reasonFor(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const errno = error instanceof Error && 'errno' in error ? Number(error.errno) : 0;
  const [, description] = getSystemErrorMap().get(errno) ?? [];
  if (!description) throw error;
  return `${description.charAt(0).toUpperCase()}${description.slice(1)}.`;
}

/** Runs `work`, and turns its failure into a refusal that starts with `what`. */
export function attempt<Result>(what: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw new Refusal(`${what}. ${reasonFor(error)}`, { cause: error });
  }
}

export function isReadOnly(real: string): boolean {
  try {
    fs.accessSync(real, fs.constants.W_OK);
  } catch {
    return true;
  }
  // The system lets root write to any file, but a mode without write bits still means "leave it".
  return (fs.statSync(real).mode & 0o222) === 0;
}

/** Readers see the old content or the new, never a part. An existing file keeps its mode and owner. */
export function writeAtomically(real: string, content: string | Uint8Array, newMode = 0o666): void {
  const old = fs.statSync(real, { throwIfNoEntry: false });
  const draft = join(dirname(real), `.gridling-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: 'wx', mode: old ? 0o600 : newMode, flush: true });
    if (old && process.getuid?.() === 0) fs.chownSync(draft, old.uid, old.gid);
    if (old) fs.chmodSync(draft, old.mode);
    fs.renameSync(draft, real);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
