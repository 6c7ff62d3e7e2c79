/** No row is near this long, but the largest packed frame is. */
export const LONGEST_TEXT = 1 << 21;
export const LONGEST_LIST = 1 << 16;

const DEEPEST = 400;

/**
 * Bounds the work on one file in proportion to its size. Straight-line code is always read; calls,
 * loops and copies stop, giving unknown values, when the steps run out.
 */
export class Budget {
  #steps = 0;
  #limit: number;
  /** Shared by all files, because an import nests one evaluation inside another. */
  readonly #nesting: { depth: number };

  constructor(sourceLength: number, nesting: { depth: number }) {
    this.#limit = 400_000 + sourceLength * 8;
    this.#nesting = nesting;
  }

  /** Takes the steps if they are left. */
  afford(steps: number): boolean {
    if (!(this.#steps + steps <= this.#limit)) return false;
    this.#steps += steps;
    return true;
  }

  /** Keeps one runaway loop from using up the steps of the whole file. */
  within<T>(steps: number, work: () => T): T {
    const limit = this.#limit;
    this.#limit = Math.min(limit, this.#steps + steps);
    const result = work();
    this.#limit = limit;
    return result;
  }

  /** Counts a node. Call `leave` afterwards, unless it is too deep to enter. */
  enter(): boolean {
    if (this.#nesting.depth >= DEEPEST) return false;
    this.#steps++;
    this.#nesting.depth++;
    return true;
  }

  leave(): void {
    this.#nesting.depth--;
  }
}
