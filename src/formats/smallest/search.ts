import type { Progress } from '../../model/progress.ts';
import { chosenBy, FEATURE_LIST, maskOf, unionOf } from './features.ts';
import { MASK_BITS, MOST_MASKS } from './stream.ts';
import type { Trial } from './trial.ts';

export interface Tuning {
  readonly masks: readonly number[];
  /** In tenths. */
  readonly rate: number;
}

export const FIRST_TUNING: Tuning = {
  rate: 5,
  masks: [
    maskOf('isLeft', 'isUp', 'isUpLeft', 'isUpRight', 'isUp2', 'isLeft2', 'isMirror'),
    maskOf('guess', 'isLeft', 'isUp', 'isUpLeft', 'isUpRight', 'isUp2', 'isLeft2'),
    maskOf('isLeft', 'isUp', 'isUpLeft', 'isUpRight', 'isMirror', 'isReference'),
    maskOf('guess', 'isLeft', 'isUp', 'isMirror', 'column'),
    maskOf('guess', 'left', 'up', 'upRight', 'upLeft'),
    maskOf('isMirror', 'isLeftHalf', 'frame'),
    maskOf('isReference', 'referenceHeld', 'frame'),
    maskOf('guess', 'left', 'frame'),
    maskOf('guess', 'row', 'frame'),
    maskOf('guess', 'up', 'isUp2'),
    maskOf('guess', 'left', 'isLeft2'),
    maskOf('isUp', 'rank', 'isInFrame'),
  ],
};

/** The search is bounded by work, not by the clock, so that the same art gives the same script. */
const WORK = 25_000_000;
const MOST_STEPS = 2000;

/** The bytes by which an early step may be worse, to get off a local best. It falls to 0. */
const SLACK = 1.5;

/** What a character of a feature's readable source comes to, minified and deflated. */
const BYTES_PER_CHARACTER = 0.22;

function overheadOf(masks: readonly number[]): number {
  const source = chosenBy(unionOf(masks)).map((feature) => FEATURE_LIST[feature]!.source);
  return (masks.length * MASK_BITS) / 8 + source.join().length * BYTES_PER_CHARACTER;
}

function changed({ masks, rate }: Tuning, random: (below: number) => number): Tuning {
  const feature = () => 1 << random(MASK_BITS);
  const at = random(masks.length);
  const mask = masks[at]!;
  const kind = random(40);
  if (kind < 1) return { masks, rate: Math.min(9, Math.max(1, rate + (random(2) ? 1 : -1))) };
  if (kind < 4) return { rate, masks: masks.toSpliced(at, 1) };
  if (kind < 6) {
    const dropped = feature();
    return { rate, masks: masks.map((each) => each & ~dropped) };
  }
  if (kind < 10) return { rate, masks: [...masks, feature() | feature() | feature()] };
  if (kind < 14) return { rate, masks: [...masks, mask ^ feature() ^ feature()] };
  if (kind < 20) return { rate, masks: masks.with(at, mask ^ feature() ^ feature()) };
  return { rate, masks: masks.with(at, mask ^ feature()) };
}

/** Climbs from the first tuning by small random changes, counting the bytes that each one adds. */
export function tune(trial: Trial, progress?: Progress): Tuning {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;

  function priced({ masks: wanted, rate }: Tuning, known?: ReadonlyMap<number, Int32Array>) {
    const masks = [...new Set(wanted)].filter(Boolean).slice(0, MOST_MASKS);
    const slots = new Map(masks.map((mask) => [mask, known?.get(mask) ?? trial.slotsOf(mask)]));
    const bytes = trial.price([...slots.values()], rate / 10) + overheadOf(masks);
    return { masks, rate, slots, bytes };
  }

  let current = priced(FIRST_TUNING);
  let best = current;
  const steps = Math.min(MOST_STEPS, trial.length, Math.floor(WORK / trial.length));
  for (let step = 0; step < steps; step++) {
    const next = priced(changed(current, random), current.slots);
    const slack = SLACK * (1 - step / steps) ** 2;
    if (next.bytes < current.bytes + slack && next.masks.length > 0) current = next;
    if (current.bytes < best.bytes) best = current;
    if (step % 16 === 0) progress?.(step / steps);
  }
  return { masks: best.masks, rate: best.rate };
}
