import { wordsOf } from './words.ts';

/**
 * The difference between two cels of one size, as runs: each word is `length << 8 | xor`.
 * Applying it to either cel gives the other, and it is as small as the changed region.
 */
export type Patch = Uint32Array;

/** Undefined when the cels are equal. */
export function diffPixels(a: Uint8Array, b: Uint8Array): Patch | undefined {
  if (a === b) return undefined;
  const runs: number[] = [];
  let start = 0;
  let xor = 0;
  const [wordsA, wordsB] = [wordsOf(a), wordsOf(b)];
  const words = Math.min(wordsA.length, wordsB.length);
  for (let at = 0; at < a.length; at++) {
    // Most of a cel goes on as it was, and is passed over four bytes at a time.
    if (at % 4 === 0) {
      const same = Math.imul(xor, 0x01010101);
      while (at >> 2 < words && (wordsA[at >> 2]! ^ wordsB[at >> 2]!) === same) at += 4;
      if (at === a.length) break;
    }
    const next = a[at]! ^ b[at]!;
    if (next === xor) continue;
    runs.push(((at - start) << 8) | xor);
    start = at;
    xor = next;
  }
  if (xor) runs.push(((a.length - start) << 8) | xor);
  return runs.length > 0 ? Uint32Array.from(runs) : undefined;
}

export function applyPatch(cel: Uint8Array, patch: Patch): Uint8Array {
  const patched = cel.slice();
  let start = 0;
  for (const run of patch) {
    const end = start + (run >>> 8);
    const xor = run & 255;
    if (xor) for (let at = start; at < end; at++) patched[at]! ^= xor;
    start = end;
  }
  return patched;
}
