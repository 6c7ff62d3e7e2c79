import type { Size } from '../engine/grid.ts';
import { Refusal } from './refusal.ts';

export const LIMITS = {
  side: 1024,
  frames: 1024,
  layers: 64,
  cells: 64_000_000,
  colours: 255,
  fps: 120,
  sourceBytes: 8 * 1024 * 1024,
  imageSide: 8192,
  imagePixels: 32_000_000,
} as const;

/** Completes “It is …”. */
export const TOO_MUCH_CODE = `larger than ${LIMITS.sourceBytes / 2 ** 20} MB, the limit for code`;

export interface Extent extends Size {
  readonly frames: number;
  readonly layers?: number;
  /** Distinct cels; one for each layer of each frame unless given. */
  readonly cels?: number;
}

/** Call before allocating: refuses a sprite that would pass a limit, and names the limit. */
export function checkExtent({ width, height, frames, layers = 1, cels }: Extent): void {
  if (width < 1 || height < 1 || frames < 1)
    throw new Refusal('A sprite needs at least one pixel.');
  if (width > LIMITS.side || height > LIMITS.side) {
    throw new Refusal(
      `${width}×${height} is too large: a sprite is at most ${LIMITS.side} a side.`,
    );
  }
  if (frames > LIMITS.frames) throw new Refusal(`A sprite has at most ${LIMITS.frames} frames.`);
  if (layers > LIMITS.layers) throw new Refusal(`A sprite has at most ${LIMITS.layers} layers.`);
  if (width * height * (cels ?? frames * layers) > LIMITS.cells) {
    throw new Refusal(
      `A sprite has at most ${LIMITS.cells / 1e6} million cells in all its frames.`,
    );
  }
}

export function checkColourCount(count: number): void {
  if (count > LIMITS.colours) {
    throw new Refusal(`That needs ${count} colours; a palette holds at most ${LIMITS.colours}.`);
  }
}
