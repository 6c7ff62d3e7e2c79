import { chosenBy, FEATURE_LIST } from './features.ts';
import { chanceOf, FIRST_ERROR } from './predictor.ts';
import { type Channel, type Content, type Shape, walk } from './stream.ts';

const MOST_SLOT_BITS = 18;

/**
 * The questions that a stream asks do not depend on its contexts. A trial records them once, and
 * then prices a choice of contexts quickly, with hashed slots in place of `Predictor`'s exact keys.
 */
export class Trial {
  readonly #columns: Int32Array[];
  readonly #answers: Uint8Array;
  /** A weight and its squared errors, side by side. */
  readonly #state: Float32Array;
  readonly #slotBits: number;

  /** Throws a Refusal if the content is too much for the model. */
  constructor(shape: Shape, content: Content) {
    const columns = FEATURE_LIST.map((): number[] => []);
    const answers: number[] = [];
    const answer: Channel['answer'] = (question, _, known) => {
      FEATURE_LIST.forEach(({ of }, at) => columns[at]!.push(Number(of(question) ?? -1)));
      answers.push(Number(known));
      return known;
    };
    walk(shape, { answer, numberBit: (_, known) => known }, content);
    this.#columns = columns.map((column) => Int32Array.from(column));
    this.#answers = Uint8Array.from(answers);
    this.#slotBits = Math.min(MOST_SLOT_BITS, Math.ceil(Math.log2(answers.length * 32)));
    this.#state = new Float32Array(2 << this.#slotBits);
  }

  get length(): number {
    return this.#answers.length;
  }

  /** The slot of a mask's context at each question. */
  slotsOf(mask: number): Int32Array {
    const slots = new Int32Array(this.length).fill(Math.imul(mask, 0x2545f491));
    for (const feature of chosenBy(mask)) {
      const column = this.#columns[feature]!;
      for (let at = 0; at < slots.length; at++) {
        const mixed = Math.imul(slots[at]! ^ column[at]!, 0x9e3779b1);
        slots[at] = mixed ^ (mixed >>> 15);
      }
    }
    for (let at = 0; at < slots.length; at++) {
      slots[at] = (Math.imul(slots[at]!, 0x85ebca6b) >>> (32 - this.#slotBits)) * 2;
    }
    return slots;
  }

  /** The bytes that the answers would take. */
  price(contexts: readonly Int32Array[], rate: number): number {
    const state = this.#state.fill(0);
    const answers = this.#answers;
    let bits = 0;
    // Chances are multiplied up, so that few logarithms are needed.
    let likelihood = 1;
    for (let at = 0; at < answers.length; at++) {
      let sum = 0;
      for (let context = 0; context < contexts.length; context++) {
        sum += state[contexts[context]![at]!]!;
      }
      const error = chanceOf(sum) - answers[at]!;
      likelihood *= Math.max(1 - Math.abs(error), 1e-6);
      if (likelihood < 1e-200) {
        bits -= Math.log2(likelihood);
        likelihood = 1;
      }
      // Most pixels are all but certain, and teach too little to matter to an estimate.
      if (Math.abs(error) < 0.002) continue;
      for (let context = 0; context < contexts.length; context++) {
        const slot = contexts[context]![at]!;
        const errors = (state[slot + 1]! += error * error);
        state[slot]! += (error * rate) / Math.sqrt(errors + FIRST_ERROR);
      }
    }
    return (bits - Math.log2(likelihood)) / 8;
  }
}
