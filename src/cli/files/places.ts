import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

export interface Place {
  /** As the user and the reader see it: from the current folder, with forward slashes. */
  readonly path: string;
  /** Absolute, with symlinks resolved. */
  readonly real: string;
}

export const pathFrom = (folder: string, target: string): string =>
  relative(folder, target).replaceAll(sep, '/');

/** True of the folder itself too. */
export function isWithin(folder: string, target: string): boolean {
  const path = pathFrom(folder, target);
  return path !== '..' && !path.startsWith('../') && !isAbsolute(path);
}

/** The folder, its parent, and so on up to the root. */
export function upwardsFrom(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...upwardsFrom(parent)];
}

export function nearestWith(folder: string, names: readonly string[]): string | undefined {
  return upwardsFrom(folder).find((above) => names.some((name) => existsSync(join(above, name))));
}

export const projectAround = (folder: string): string | undefined =>
  nearestWith(folder, ['.git', 'package.json']);
