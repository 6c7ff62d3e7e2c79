import type { FileReading, SourceFile } from './reading.ts';
import { Snapshot } from './snapshot.ts';

/**
 * Finds the sprites in source files, without running them. Constants and palettes are followed
 * among the given files. Gives one reading for each file, in order.
 */
export function readSources(files: readonly SourceFile[]): FileReading[] {
  const snapshot = new Snapshot(new Map(files.map((file) => [file.path, file])));
  return files.map(({ path }) => snapshot.readingOf(path));
}
