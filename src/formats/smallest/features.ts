/** The moment at which the model asks: is the next pixel `guess`? */
export interface Question {
  /** Those of this frame so far. */
  readonly pixels: readonly number[];
  readonly reference: readonly number[];
  readonly width: number;
  readonly frame: number;
  /** By pixel value, the latest frame that has it. */
  readonly lastFrames: readonly number[];
  at: number;
  /** The pixel that mirrors this one, which is not yet known in the left half. */
  mirror: number;
  guess: number;
  /** How many guesses were wrong for this pixel. */
  rank: number;
}

/** Something known that may predict the answer. `source` computes in the script what `of` does here. */
interface Feature {
  readonly source: string;
  readonly of: (question: Question) => number | boolean | undefined;
}

/** A context is a mask whose bits choose from these. The order is part of the format. */
const FEATURES = {
  guess: { source: 'guess', of: (q) => q.guess },
  isLeft: { source: 'pixels[at - 1] == guess', of: (q) => q.pixels[q.at - 1] === q.guess },
  isLeft2: { source: 'pixels[at - 2] == guess', of: (q) => q.pixels[q.at - 2] === q.guess },
  isUp: { source: 'pixels[at - width] == guess', of: (q) => q.pixels[q.at - q.width] === q.guess },
  isUpLeft: {
    source: 'pixels[at - width - 1] == guess',
    of: (q) => q.pixels[q.at - q.width - 1] === q.guess,
  },
  isUpRight: {
    source: 'pixels[at - width + 1] == guess',
    of: (q) => q.pixels[q.at - q.width + 1] === q.guess,
  },
  isUp2: {
    source: 'pixels[at - width - width] == guess',
    of: (q) => q.pixels[q.at - 2 * q.width] === q.guess,
  },
  left: { source: 'pixels[at - 1]', of: (q) => q.pixels[q.at - 1] },
  up: { source: 'pixels[at - width]', of: (q) => q.pixels[q.at - q.width] },
  upLeft: { source: 'pixels[at - width - 1]', of: (q) => q.pixels[q.at - q.width - 1] },
  upRight: { source: 'pixels[at - width + 1]', of: (q) => q.pixels[q.at - q.width + 1] },
  isMirror: {
    source: 'pixels[at + width - 1 - (at % width) * 2] == guess',
    of: (q) => q.pixels[q.mirror] === q.guess,
  },
  isLeftHalf: { source: '(at % width) * 2 < width', of: (q) => q.mirror >= q.at },
  isReference: { source: 'reference[at] == guess', of: (q) => q.reference[q.at] === q.guess },
  referenceHeld: {
    source: 'reference[at - 1] == pixels[at - 1]',
    of: (q) => q.reference[q.at - 1] === q.pixels[q.at - 1],
  },
  isReferenceRight: {
    source: 'reference[at + 1] == guess',
    of: (q) => q.reference[q.at + 1] === q.guess,
  },
  isInFrame: { source: 'contexts[guess] == frame', of: (q) => q.lastFrames[q.guess] === q.frame },
  frame: { source: 'frame', of: (q) => q.frame },
  rank: { source: 'rank', of: (q) => q.rank },
  column: { source: 'at % width', of: (q) => q.at % q.width },
  row: { source: '(at / width) | 0', of: (q) => Math.floor(q.at / q.width) },
} satisfies Record<string, Feature>;

type FeatureName = keyof typeof FEATURES;

export const FEATURE_LIST: readonly Feature[] = Object.values(FEATURES);

export const maskOf = (...names: FeatureName[]): number =>
  names.reduce((mask, name) => mask | (1 << Object.keys(FEATURES).indexOf(name)), 0);

export const unionOf = (masks: readonly number[]): number => masks.reduce((a, b) => a | b, 0);

/** The positions in `FEATURE_LIST` that a mask chooses. */
export const chosenBy = (mask: number): number[] =>
  [...FEATURE_LIST.keys()].filter((feature) => (mask >> feature) & 1);
