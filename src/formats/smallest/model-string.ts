import { Refusal } from '../../model/refusal.ts';
import type { Atlas } from './atlas.ts';
import { Predictor } from './predictor.ts';
import { BASES, RangeDecoder } from './range-coder.ts';
import { type Shape, walk } from './stream.ts';

/** The constants of a script's decoder. Its string starts with them, so that it can be read alone. */
export interface ModelHeader extends Shape {
  /** In tenths, from 1 to 9. */
  readonly rate: number;
  readonly base: number;
}

export const HEADER_LENGTH = 5;
export const MODEL_HEADER = /~[1-9][1-9ab][0-7][a-x]/;

const STYLES = BASES.flatMap((base) =>
  ([3, 6, 8] as const).flatMap((digits) =>
    [false, true].map((hasVariants) => ({ base, digits, hasVariants })),
  ),
);

export function writeHeader(header: ModelHeader): string {
  const style = STYLES.findIndex(
    ({ base, digits, hasVariants }) =>
      base === header.base && digits === header.digits && hasVariants === header.hasVariants,
  );
  const fields = [header.rate, header.sizeBits, header.reachBits, 10 + style];
  return `~${fields.map((field) => field.toString(36)).join('')}`;
}

/** Reads a string that starts with `MODEL_HEADER`. Throws a Refusal if it is damaged. */
export function readModelString(text: string): Atlas {
  const field = (at: number) => parseInt(text[at]!, 36);
  const { base, ...style } = STYLES[field(4) - 10]!;
  const decoder = new RangeDecoder(text.slice(HEADER_LENGTH), base);
  const predictor = new Predictor(field(1) / 10, (chance) => decoder.bit(chance));
  const atlas = walk({ sizeBits: field(2), reachBits: field(3), ...style }, predictor);
  if (!decoder.isSpent) throw new Refusal('Its string has been changed.');
  return atlas;
}
