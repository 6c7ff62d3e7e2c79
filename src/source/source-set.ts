import { offerOf, palettesById } from './assemble/offers.ts';
import type { PaletteOnOffer } from './choices.ts';
import { readSources, readWithReach } from './read.ts';
import type { FileReading, SourceFile } from './reading.ts';

/** Files that are read together, and read again as they change. */
export class SourceSet {
  readonly #files = new Map<string, SourceFile>();
  #results = new Map<string, ReturnType<typeof readWithReach>[number]>();

  update(changed: readonly SourceFile[], removed: readonly string[]): FileReading[] {
    for (const file of changed) this.#files.set(file.path, file);
    for (const path of removed) this.#files.delete(path);
    const results = readWithReach([...this.#files.values()]);
    this.#results = new Map(results.map((result) => [result.reading.path, result]));
    return results.map(({ reading }) => reading);
  }

  readingOf(path: string): FileReading {
    return this.#results.get(path)!.reading;
  }

  textOf(path: string): string {
    return this.#files.get(path)!.text;
  }

  readWith(changed: ReadonlyMap<string, string>, _path: string): readonly FileReading[] {
    return readSources(
      [...this.#files.values()].map((file) => ({
        ...file,
        text: changed.get(file.path) ?? file.text,
      })),
    );
  }

  palettesFor(path: string): PaletteOnOffer[] {
    const { sources, palettes } = this.#results.get(path)!;
    return Array.from(palettesById(sources, palettes), ([id, palette]) => offerOf(id, palette));
  }
}
