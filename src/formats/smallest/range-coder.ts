import { Refusal } from '../../model/refusal.ts';

/**
 * A character's digit is its code modulo the base. Deflate gives the stream and the code around it
 * one Huffman table, so the best base depends on how much there is of each.
 */
export const BASES = [44, 53, 58, 92];

/** Printable ASCII, from the commonest in a minified decoder to those that need an escape. */
const PREFERRED = [
  '()=,[]tfrae.;>lpmisno+-*1?0cdghuvwxyzbjkq26:&|{}%/',
  '345789ABCDEFGHIJKLMNOPQRSTUVWXYZ #!^_~@$<`\'"\\',
].join('');

/** For each digit, the character for it that the code is likeliest to hold already. */
const alphabetOf = (base: number) =>
  Array.from({ length: base }, (_, digit) =>
    [...PREFERRED].find((character) => character.charCodeAt(0) % base === digit),
  );

/** Digits are read until the range is at least this. */
export const LEAST_RANGE = 1e5;

/** Engines may round `**` differently in the last place. This is some 500 times that. */
const MARGIN = 1e-13;

export interface Decision {
  readonly chance: number;
  readonly bit: boolean;
}

/** A set bit takes the part of the range below this, which is never empty. */
const splitOf = (range: number, chance: number) => (range * chance) | 1;

/** Undefined in the rare case that a split is so near a rounding edge that engines might differ. */
export function rangeEncode(decisions: readonly Decision[], base: number) {
  const digits: number[] = [];
  let range = 1;
  for (const { chance, bit } of decisions) {
    for (; range < LEAST_RANGE; range *= base) digits.push(0);
    const split = splitOf(range, chance * (1 - MARGIN));
    if (split !== splitOf(range, chance * (1 + MARGIN))) return undefined;
    range = bit ? split : range - split;
    for (let at = digits.length - 1, carry = bit ? 0 : split; carry > 0; at--) {
      carry += digits[at]!;
      digits[at] = carry % base;
      carry = Math.floor(carry / base);
    }
  }
  const alphabet = alphabetOf(base);
  return digits.map((digit) => alphabet[digit]).join('');
}

export class RangeDecoder {
  readonly #text: string;
  readonly #base: number;
  #read = 0;
  #range = 1;
  #value = 0;

  constructor(text: string, base: number) {
    this.#text = text;
    this.#base = base;
  }

  /** A whole, unchanged stream ends with nothing left over. */
  get isSpent(): boolean {
    return this.#read === this.#text.length && this.#value === 0;
  }

  bit(chance: number): boolean {
    const base = this.#base;
    for (; this.#range < LEAST_RANGE; this.#range *= base) {
      if (this.#read === this.#text.length) throw new Refusal('Its string ends too soon.');
      this.#value = this.#value * base + (this.#text.charCodeAt(this.#read++) % base);
    }
    const split = splitOf(this.#range, chance);
    const bit = this.#value < split;
    if (!bit) this.#value -= split;
    this.#range = bit ? split : this.#range - split;
    return bit;
  }
}
