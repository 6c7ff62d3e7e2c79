import { create } from 'zustand';
import type { Grid } from '../../../engine/grid.ts';
import type { PaletteEntry } from '../../../model/types.ts';
import type { Combination } from '../../../paint/mask.ts';
import type { ToolOptions } from '../../../paint/settings.ts';

export interface Lettering {
  readonly words: string;
  /** A CSS font family, or undefined for the built-in 3x5 font. */
  readonly family?: string;
  readonly size: number;
  /** How much of a pixel a system font must cover, from 0 to 1. */
  readonly threshold: number;
}

/** Pixels that were taken as a brush, with the entries that their indices meant then. */
export interface ImageBrush {
  readonly grid: Grid;
  readonly entries: readonly PaletteEntry[];
  readonly paletteId: string;
}

/** The options of all tools. Each shows those that it uses. */
export interface ToolState extends ToolOptions {
  readonly combination: Combination;
  readonly lettering: Lettering;
  readonly imageBrush?: ImageBrush;
  /** No tool paints on a transparent pixel. */
  readonly lockTransparent: boolean;
  /** The keys to shade along, or undefined to guess them from the colour in hand. */
  readonly ramp?: readonly string[];
  readonly darken: boolean;
  /** Palette keys paint at the keyboard cursor. */
  readonly typing: boolean;
}

export const useTools = create<ToolState>(() => ({
  brush: { size: 1, round: false },
  pixelPerfect: false,
  lockTransparent: false,
  filled: false,
  everywhere: false,
  density: 0.5,
  combination: 'replace',
  lettering: { words: 'HI', size: 10, threshold: 0.5 },
  darken: true,
  typing: false,
}));
