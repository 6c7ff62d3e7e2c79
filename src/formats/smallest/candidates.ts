import type { Progress } from '../../model/progress.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Art } from '../../model/types.ts';
import { atlasOf, MOST_CELLS } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { MODELLED, modelled } from './modelled.ts';
import { packed } from './packed.ts';
import { PACKINGS } from './packings.ts';
import type { SizeReport } from './types.ts';

/** A list with a value for each frame, cut into one list for each sprite. */
export function bySprite<Value>(arts: readonly Art[], values: readonly Value[]): Value[][] {
  let next = 0;
  return arts.map(({ sprite }) => values.slice(next, (next += sprite.frames.length)));
}

function checkSize(arts: readonly Art[]): void {
  if (arts.length === 0) throw new Refusal('There is no sprite to measure.');
  const cells = arts.reduce(
    (sum, { sprite }) => sum + sprite.width * sprite.height * sprite.frames.length,
    0,
  );
  if (cells > MOST_CELLS) {
    const [given, most] = [cells, MOST_CELLS].map((count) => count.toLocaleString('en'));
    throw new Refusal(`These frames have ${given} cells; sizes are measured for at most ${most}.`);
  }
}

/** Every way to write the sprites that can hold them. `frameBits` is missing if the model cannot. */
export function candidatesFor(arts: readonly Art[], progress?: Progress) {
  checkSize(arts);
  const atlas = atlasOf(arts);
  const unfit: SizeReport['unfit'] = [];
  function attempt<Result>(encoding: string, write: () => Result): Result | undefined {
    try {
      return write();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unfit.push({ encoding, reason: error.message });
      return undefined;
    }
  }

  const sprites = bySprite(arts, atlas.frames);
  const candidates: Candidate[] = PACKINGS.flatMap(
    (packing) => attempt(packing.encoding, () => packed(atlas, sprites, packing)) ?? [],
  );
  const model = attempt(MODELLED, () => modelled(atlas, progress));
  candidates.push(...(model?.candidates ?? []));
  return { atlas, candidates, unfit, frameBits: model?.frameBits };
}
