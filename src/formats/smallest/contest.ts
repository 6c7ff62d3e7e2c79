import type { Progress } from '../../model/progress.ts';
import type { Art } from '../../model/types.ts';
import { type Atlas, drawsTheSame } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { candidatesFor } from './candidates.ts';
import { readData } from './data.ts';
import { writeLegend } from './legend.ts';
import { bytesFor, costOf, minified, packedSize } from './measure.ts';
import { MODELLED } from './modelled.ts';
import type { Cost, SizeOptions } from './types.ts';

/** The part of the progress that the model's search takes. */
const SEARCH_SHARE = { zip: 0.8, roadroller: 0.3 };

export async function scriptOf(arts: readonly Art[], { source }: Candidate): Promise<string> {
  return `${writeLegend(arts)}${await minified(source)}\n`;
}

function verify(atlas: Atlas, { encoding, data }: Candidate): void {
  if (!drawsTheSame(atlas, readData(data))) {
    throw new Error(`${encoding} does not decode to the sprites that it was made from.`);
  }
}

/** Roadroller is slow, so it gets only the layout of each packing that deflates best. */
async function finalistsOf(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const best = new Map<string, { candidate: Candidate; bytes: number }>();
  for (const candidate of candidates.filter(({ encoding }) => encoding !== MODELLED)) {
    const bytes = await packedSize(await minified(candidate.source), 'zip');
    if (bytes < (best.get(candidate.encoding)?.bytes ?? Infinity)) {
      best.set(candidate.encoding, { candidate, bytes });
    }
  }
  return candidates.filter((one) => (best.get(one.encoding)?.candidate ?? one) === one);
}

/** Writes and measures each encoding, smallest first, and checks that the winner reads back. */
export async function contest(arts: readonly Art[], options: SizeOptions, progress?: Progress) {
  const share = SEARCH_SHARE[options.target];
  const { atlas, candidates, ...rest } = candidatesFor(arts, (done) => progress?.(done * share));
  const bundle = options.bundle ? await packedSize(options.bundle, options.target) : undefined;
  const finalists = options.target === 'zip' ? candidates : await finalistsOf(candidates);
  const entries: { candidate: Candidate; text: string; cost: Cost }[] = [];
  for (const candidate of finalists) {
    progress?.(share + ((1 - share) * entries.length) / finalists.length);
    const text = await scriptOf(arts, candidate);
    entries.push({
      candidate,
      text,
      cost: await costOf(candidate.encoding, text, options, bundle),
    });
  }
  entries.sort((a, b) => bytesFor(a.cost) - bytesFor(b.cost));
  const winner = entries[0]!;
  verify(atlas, winner.candidate);
  const costs = entries
    .map(({ cost }) => cost)
    .filter(({ encoding }, at, all) => all.findIndex((cost) => cost.encoding === encoding) === at);
  return { ...rest, atlas, winner, costs, bundle };
}
