import { chosenBy, FEATURE_LIST, type Question } from './features.ts';
import type { Channel } from './stream.ts';

/** Keeps a chance below 1, so that the coder has room for the other answer. */
export const CEILING = 1.0001;
/** The squared error that a context starts with. It damps the first steps. */
export const FIRST_ERROR = 0.2;

export const chanceOf = (sum: number): number => 1 / (CEILING + 2 ** sum);

/** Settles one bit, given the chance that it is set. */
type Coder = (chance: number, known: boolean) => boolean;

/**
 * Online logistic regression. Each context that occurs has a weight, their sum gives the chance,
 * and each then moves against the error, by less as its squared errors add up (AdaGrad).
 * The arithmetic is in the same order as in `modelDecoder`, since rounding must agree.
 */
export class Predictor implements Channel {
  readonly #contexts = new Map<string | number, { weight: number; errors: number }>();
  readonly #rate: number;
  readonly #coder: Coder;
  #chosen?: number[][];

  constructor(rate: number, coder: Coder) {
    this.#rate = rate;
    this.#coder = coder;
  }

  /** Sizes repeat, so their one context counts twice and learns faster. */
  numberBit(context: number, known: boolean): boolean {
    return this.#code([context, context], known);
  }

  answer(question: Question, masks: readonly number[], known: boolean): boolean {
    this.#chosen ??= masks.map(chosenBy);
    const values = FEATURE_LIST.map(({ of }) => Number(of(question) ?? -1));
    const keys = this.#chosen.map((features, at) =>
      features.reduce((key, feature) => `${key},${values[feature]}`, `${masks[at]}`),
    );
    return this.#code(keys, known);
  }

  #code(keys: readonly (string | number)[], known: boolean): boolean {
    const contexts = keys.map((key) => {
      let context = this.#contexts.get(key);
      if (!context) this.#contexts.set(key, (context = { weight: 0, errors: FIRST_ERROR }));
      return context;
    });
    const chance = chanceOf(contexts.reduce((sum, { weight }) => sum + weight, 0));
    const bit = this.#coder(chance, known);
    const error = chance - Number(bit);
    for (const context of contexts) {
      context.errors += error * error;
      context.weight += (error * this.#rate) / context.errors ** 0.5;
    }
    return bit;
  }
}
