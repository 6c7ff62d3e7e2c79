/** Gives a number from `low` up to but not including `high`; from 0 to 1 unless told. */
export type Random = (low?: number, high?: number) => number;

/** A generator that gives the same numbers for the same whole-number seed, on any machine. */
export function seeded(seed: number): Random {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (state + 0x9e3779b9) | 0;
    const stirred = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const mixed = Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
    return low + (((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * (high - low);
  };
}

export const pick = <T>(random: Random, items: readonly T[]): T =>
  items[Math.floor(random(0, items.length))]!;
