import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Exported } from '../../formats/export/exported.ts';
import { smallest } from '../../formats/smallest/smallest.ts';
import type { SizeOptions } from '../../formats/smallest/types.ts';
import { LIMITS } from '../../model/limits.ts';
import { allArt } from '../../model/project.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Project } from '../../model/types.ts';
import { attempt } from '../files/disk.ts';
import { counted } from '../wording.ts';

export interface SizeFlags {
  readonly roadroller?: boolean;
  readonly with?: string;
}

function readBundle(path: string, cwd: string): string {
  const real = resolve(cwd, path);
  const bytes = attempt(`Could not read ${path}`, () =>
    statSync(real).size > LIMITS.sourceBytes ? undefined : readFileSync(real),
  );
  if (!bytes) throw new Refusal(`${path} is larger than ${LIMITS.sourceBytes / 2 ** 20} MB.`);
  if (!isUtf8(bytes)) throw new Refusal(`${path} is not text. Give the game before it is zipped.`);
  return bytes.toString();
}

export function sizeOptionsOf(flags: SizeFlags, cwd: string): SizeOptions {
  return {
    target: flags.roadroller ? 'roadroller' : 'zip',
    bundle: flags.with === undefined ? undefined : readBundle(flags.with, cwd),
  };
}

export async function writeSmallest(
  project: Project,
  job: SizeFlags & { readonly cwd: string },
): Promise<Exported> {
  const options = sizeOptionsOf(job, job.cwd);
  const { text, encoding, bytes, notes } = await smallest(allArt(project), options);
  const how = job.roadroller ? 'after Roadroller' : 'minified and deflated';
  const summary = `${encoding}: ${counted(bytes, 'byte')}${options.bundle ? ' added' : ''}, ${how}.`;
  return {
    files: [{ name: project.name, extension: '.js', content: text }],
    notes: [summary, ...notes],
  };
}
