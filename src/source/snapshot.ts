import { LIMITS } from '../model/limits.ts';
import { sameData } from '../model/lists.ts';
import { assembleSource } from './assemble/fallbacks.ts';
import { offerOf, palettesById } from './assemble/offers.ts';
import type { Choices, PaletteOnOffer } from './choices.ts';
import { Directory } from './evaluate/directory.ts';
import { Evaluation } from './evaluation.ts';
import { Neighbourhood, sourcesFor } from './neighbours.ts';
import type { FileReading, SourceFile } from './reading.ts';
import { withSmallest } from './smallest.ts';
import { type Parsed, parseFile } from './syntax/parsed.ts';

interface Assembly {
  readonly reading: FileReading;
  readonly evaluation: Evaluation;
  readonly choices?: Choices;
  /** The fingerprints of the colours in the files around it. */
  readonly surroundings: readonly string[];
}

/** What a snapshot has worked out, by path. It holds on to no earlier work that it does not use. */
export interface Work {
  readonly parsed: Map<string, Parsed>;
  readonly evaluations: Map<string, Evaluation>;
  readonly assemblies: Map<string, Assembly>;
}

function tooLarge(path: string): FileReading {
  const note = `It is too large: a source file or paste is at most ${LIMITS.sourceBytes / 2 ** 20} MB.`;
  return { path, sprites: [], problems: [], notes: [note] };
}

/** A file with no lists or strings has no use for the palettes around it. */
const mayHoldGrids = ({ file, sightings }: Evaluation) =>
  file.isLoose || [...sightings.values].some(({ kind }) => kind !== 'table');

/**
 * Files with fixed texts, read on demand. Each step (parse, evaluate, assemble) is taken from
 * earlier work where its inputs are the same, so the result never depends on that work.
 */
export class Snapshot {
  readonly files: ReadonlyMap<string, SourceFile>;
  readonly work: Work = { parsed: new Map(), evaluations: new Map(), assemblies: new Map() };
  readonly #earlier: readonly Work[];
  readonly #directory: Directory;
  #neighbourhood: Neighbourhood | undefined;

  constructor(files: ReadonlyMap<string, SourceFile>, earlier: readonly Work[] = []) {
    this.files = files;
    this.#earlier = earlier;
    const { parsed, evaluations } = this.work;
    for (const [path, file] of files) {
      if (file.text.length > LIMITS.sourceBytes) continue;
      const known = earlier.map((work) => work.parsed.get(path));
      parsed.set(path, known.find((old) => old?.text === file.text) ?? parseFile(file));
    }
    this.#directory = new Directory(parsed);
    for (const [path, file] of parsed) {
      const known = earlier.map((work) => work.evaluations.get(path));
      const kept = known.find((old) => old?.holdsFor(file, this.#directory));
      evaluations.set(path, kept ?? new Evaluation(file, this.#directory));
    }
  }

  readingOf(path: string): FileReading {
    const { evaluations, assemblies } = this.work;
    const evaluation = evaluations.get(path);
    if (!evaluation) return tooLarge(path);
    if (!assemblies.has(path)) assemblies.set(path, this.#assemble(evaluation));
    return assemblies.get(path)!.reading;
  }

  /** The file and those whose values it uses. */
  pathsBehind(path: string): string[] {
    return [path, ...(this.work.evaluations.get(path)?.loaded ?? []).map((other) => other.path)];
  }

  palettesFor(path: string): PaletteOnOffer[] {
    const evaluation = this.work.evaluations.get(path);
    if (!evaluation) return [];
    const sources = sourcesFor(evaluation, this.#neighboursOf(evaluation));
    return Array.from(palettesById(sources), ([id, palette]) => offerOf(id, palette));
  }

  #neighboursOf(evaluation: Evaluation): Evaluation[] {
    if (this.files.size === 1) return [];
    this.#neighbourhood ??= new Neighbourhood([...this.work.evaluations.values()]);
    return this.#neighbourhood.around(evaluation);
  }

  #assemble(evaluation: Evaluation): Assembly {
    const { path } = evaluation.file;
    const { choices } = this.files.get(path)!;
    const neighbours = mayHoldGrids(evaluation) ? this.#neighboursOf(evaluation) : [];
    const surroundings = neighbours.flatMap(({ file, colours }) => [
      file.path,
      colours.fingerprint,
    ]);
    const kept = this.#earlier
      .map((work) => work.assemblies.get(path))
      .find(
        (old) =>
          old?.evaluation === evaluation &&
          sameData(old.choices, choices) &&
          sameData(old.surroundings, surroundings),
      );
    if (kept) return kept;
    const found = assembleSource(evaluation.file, choices, sourcesFor(evaluation, neighbours));
    const reading = withSmallest(found, evaluation.file.text);
    return { reading, evaluation, choices, surroundings };
  }
}
