import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import { writeAtomically } from '../files/disk.ts';

const record = v.pipe(v.string(), v.parseJson(), v.object({ real: v.string(), kept: v.unknown() }));

function stateHome(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  if (env.XDG_STATE_HOME && isAbsolute(env.XDG_STATE_HOME)) return env.XDG_STATE_HOME;
  const home = env.HOME || homedir();
  if (platform === 'win32') return env.LOCALAPPDATA || join(home, 'AppData', 'Local');
  return join(home, platform === 'darwin' ? 'Library/Application Support' : '.local/state');
}

export const keptFolder = (env: NodeJS.ProcessEnv, platform = process.platform): string =>
  join(stateHome(env, platform), 'gridling', 'kept');

/** Every record, by the real path of its source file. A damaged one is passed over and left in place. */
export function readKept(folder: string): Map<string, unknown> {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const kept = new Map<string, unknown>();
  for (const name of names.filter((name) => name.endsWith('.json'))) {
    const result = v.safeParse(record, readFileSync(join(folder, name), 'utf8'));
    if (result.success) kept.set(result.output.real, result.output.kept);
  }
  return kept;
}

/** Null forgets; nothing else ever removes a record. Records hold code, so only the user may read them. */
export function writeKept(folder: string, real: string, kept: unknown): void {
  const file = join(folder, `${createHash('sha256').update(real).digest('hex')}.json`);
  if (kept === null) return rmSync(file, { force: true });
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  writeAtomically(file, JSON.stringify({ real, kept }), 0o600);
}
