import { coloursIn } from '../find/colour-tables.ts';
import { folderOf, foldersAbove } from '../folders.ts';
import type { Outline } from '../parsing/outline.ts';
import { isPage } from '../programs/directory.ts';
import type { Run } from '../programs/run.ts';
import { grouped } from '../tally.ts';
import type { Sightings } from '../values/value.ts';
import type { Workshop } from './workshop.ts';

/** Besides its imports, a file looks for palettes in so many others, nearest folders first. */
const MOST_NEIGHBOURS = 24;
/** A longer file with no art in it is a library. */
const LONGEST = 200_000;

export const mayHoldColours = ({ language, signs, code, isLoose }: Outline) =>
  code.length <= LONGEST &&
  (language.role === 'plain' || isLoose || signs.colours.length > 0 || /pal|colou?r/i.test(code));

const rankOf = ({ path, signs, language }: Outline) =>
  /pal|colou?r/i.test(path) ? 0 : signs.colours.length > 1 || language.role === 'plain' ? 1 : 2;

/** Finds the colours in the files near a file. */
export class Neighbourhood {
  readonly #shop: Workshop;
  /** By a rank and a folder, the files of that rank at any depth in it. */
  #colourful: ReadonlyMap<string, readonly { readonly file: Outline }[]> | undefined;

  constructor(shop: Workshop) {
    this.#shop = shop;
  }

  /** The colours in the files that it imports, and then in its other neighbours. */
  coloursAround(file: Outline, runs: readonly Run[], mayLook: boolean): Sightings[] {
    const neighbours = this.neighboursOf(file);
    return [
      ...new Set([
        ...this.#coloursIn(this.#shop.importsOf(file), runs, false),
        ...this.#coloursIn(neighbours, runs, mayLook),
      ]),
    ];
  }

  neighboursOf(file: Outline): Outline[] {
    const plans = this.#shop.plansOf(file);
    const isComplete = isPage(file.path) || plans.some(({ members }) => members.size > 1);
    return this.#around(
      file,
      (other) => !isComplete || other.isLoose || plans.some(({ members }) => members.has(other)),
    );
  }

  /** The tables of colours in those of some files that have been run, or with `mayLook` in all of them. */
  #coloursIn(files: readonly Outline[], runs: readonly Run[], mayLook: boolean): Sightings[] {
    return files.flatMap((other) => {
      if (!mayLook && !runs.some(({ sightings }) => sightings.has(other.path))) return [];
      try {
        const sightings = this.#shop.sightingsOf(other, runs);
        return sightings ? coloursIn(sightings) : [];
      } catch {
        // Its own reading meets the same fault, and tells of it.
        return [];
      }
    });
  }

  #around({ path }: Outline, isInReach: (other: Outline) => boolean): Outline[] {
    const neighbours: Outline[] = [];
    for (const other of this.#nearestTo(folderOf(path))) {
      if (neighbours.length === MOST_NEIGHBOURS) break;
      if (other.path !== path && isInReach(other)) neighbours.push(other);
    }
    return neighbours;
  }

  /** Likely holders of colours come before the rest, and among each, those inside the folder. */
  *#nearestTo(folder: string): Generator<Outline> {
    const inside = (this.#colourful ??= grouped(
      [...this.#shop.work.outlines.values()].filter(mayHoldColours).flatMap((file) => {
        const rank = rankOf(file);
        return foldersAbove(file.path).map((above) => ({ file, key: `${rank} ${above}` }));
      }),
      ({ key }) => key,
    ));
    for (const ranks of [[0, 1], [2]]) {
      for (const rank of ranks)
        for (const { file } of inside.get(`${rank} ${folder}`) ?? []) yield file;
      for (const rank of folder ? ranks : [])
        for (const { file } of inside.get(`${rank} `) ?? [])
          if (!file.path.startsWith(folder)) yield file;
    }
  }
}
