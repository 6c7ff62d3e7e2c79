import type { Progress } from '../../model/progress.ts';
import { Refusal } from '../../model/refusal.ts';
import { digitsOf, type SpriteAtlas } from './atlas.ts';
import type { Candidate } from './candidate.ts';
import { modelDecoder } from './model-decoder.ts';
import { writeHeader } from './model-string.ts';
import { Predictor } from './predictor.ts';
import { BASES, type Decision, rangeEncode } from './range-coder.ts';
import { referenceDistances } from './references.ts';
import { FIRST_TUNING, tune } from './search.ts';
import { type Channel, type Content, type Shape, walk } from './stream.ts';
import { Trial } from './trial.ts';

export const MODELLED = 'Context model';

const largest = (values: readonly number[]) => values.reduce((a, b) => Math.max(a, b), 0);
const bitLength = (value: number) => 32 - Math.clz32(value);

/** The stream's shape, with references to any earlier frame if they pay for themselves. */
function plan(atlas: SpriteAtlas): { shape: Shape; content: Content; trial: Trial } {
  const sides = atlas.frames.flatMap(({ width, height }) => [width, height]);
  const planWith = (distances: number[]) => {
    const shape = {
      sizeBits: bitLength(largest(sides)),
      reachBits: bitLength(largest(distances)),
      digits: digitsOf(atlas),
      hasVariants: atlas.variantCount > 0,
    };
    const content = { ...atlas, distances, masks: [] };
    const trial = new Trial(shape, content);
    const contexts = FIRST_TUNING.masks.map((mask) => trial.slotsOf(mask));
    // Rough prices: the decoder's extra call, and each distance, which is cheap when it is 0.
    const naming = distances.reduce((sum, far) => sum + shape.reachBits * (far ? 1.3 : 0.3), 0) / 8;
    const extra = shape.reachBits > 0 ? 5 + naming : 0;
    return { shape, content, trial, bytes: trial.price(contexts, FIRST_TUNING.rate / 10) + extra };
  };
  const near = planWith(atlas.frames.map(() => 0));
  const far = planWith(referenceDistances(atlas.frames));
  return far.bytes < near.bytes ? far : near;
}

function predict(shape: Shape, content: Content, rate: number) {
  const decisions: Decision[] = [];
  const frameBits = content.frames.map(() => 0);
  let frame = 0;
  const predictor = new Predictor(rate / 10, (chance, bit) => {
    decisions.push({ chance, bit });
    frameBits[frame]! -= Math.log2(bit ? chance : 1 - chance);
    return bit;
  });
  const channel: Channel = {
    numberBit: (context, known) => predictor.numberBit(context, known),
    answer(question, masks, known) {
      // What comes before the first pixel describes the model, and is no sprite's own cost.
      if (question.frame + question.at + question.rank === 0) frameBits[0] = 0;
      frame = question.frame;
      return predictor.answer(question, masks, known);
    },
  };
  walk(shape, channel, content);
  return { decisions, frameBits };
}

/** The context model in each base, and the bits of each frame. Throws a Refusal past its limit. */
export function modelled(
  atlas: SpriteAtlas,
  progress?: Progress,
): { candidates: Candidate[]; frameBits: number[] } {
  const { shape, content, trial } = plan(atlas);
  const { masks, rate: bestRate } = tune(trial, progress);
  const away = (rate: number) => Math.abs(rate - bestRate);
  // Another rate gives other chances, for when the coder finds one too near a rounding edge.
  for (const rate of [1, 2, 3, 4, 5, 6, 7, 8, 9].sort((a, b) => away(a) - away(b))) {
    const { decisions, frameBits } = predict(shape, { ...content, masks }, rate);
    const candidates = BASES.flatMap((base) => {
      const stream = rangeEncode(decisions, base);
      if (stream === undefined) return [];
      const header = { ...shape, rate, base };
      const data = writeHeader(header) + stream;
      return [{ encoding: MODELLED, data, source: modelDecoder(data, header, masks) }];
    });
    if (candidates.length > 0) return { candidates, frameBits };
  }
  throw new Refusal('No stream was found that every JavaScript engine would read alike.');
}
