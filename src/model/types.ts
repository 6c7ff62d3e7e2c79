import type { Clip } from '../engine/clock.ts';
import type { FigureLook } from '../engine/figure.ts';
import type { FigurePose } from '../engine/figure-joints.ts';
import type { Point, Size } from '../engine/grid.ts';
import type { Scene } from '../stage/scene.ts';

/** Lower-case `#rrggbb`, or `#rrggbbaa` when it is not opaque. */
export type Colour = string;

export interface PaletteEntry {
  /** One code point: how the entry is written in a text grid. */
  readonly key: string;
  /** An entry without a colour is drawn transparent, reported and preserved. */
  readonly colour: Colour | null;
}

/** Pixel value `n` means `entries[n - 1]`; 0 is transparent. */
export interface Palette {
  readonly id: string;
  readonly name: string;
  readonly entries: readonly PaletteEntry[];
}

/** How a game shows a sprite, apart from its pixels. */
export interface Look {
  readonly outline: Colour | null;
  /** Whether the outline also fills corners. */
  readonly diagonals: boolean;
  readonly flash: Colour;
  readonly alpha: number;
  readonly scale: number;
  readonly particles: readonly Colour[];
}

/** Other colours for some keys. */
export type Swap = Readonly<Record<string, Colour>>;

export interface Variant {
  readonly name: string;
  readonly swap: Swap;
  readonly fps?: number;
  readonly look?: Partial<Look>;
}

export interface NamedClip extends Clip {
  readonly name: string;
}

export interface Layer {
  readonly name: string;
  readonly hidden: boolean;
  readonly locked: boolean;
}

export interface Frame {
  readonly id: string;
  /** In beats of `1 / fps` seconds, so a variant's fps speeds up the whole animation. */
  readonly duration: number;
  /** The id of each layer's cel. Frames that name the same cel share it. */
  readonly cels: readonly string[];
  /** Named cells. Every frame of a sprite has the same names. */
  readonly anchors?: Readonly<Record<string, Point>>;
}

export interface Sprite extends Size {
  readonly id: string;
  readonly name: string;
  readonly paletteId: string;
  readonly fps: number;
  /** Bottom first. */
  readonly layers: readonly Layer[];
  readonly frames: readonly Frame[];
  /** Each cel's pixels by id. An edit replaces an array and never writes into it. */
  readonly cels: Readonly<Record<string, Uint8Array>>;
  readonly clips: readonly NamedClip[];
  readonly variants: readonly Variant[];
  readonly look: Look;
}

/** A body with sprites on it, which it names as the stage does. */
export interface NamedFigure {
  readonly id: string;
  readonly name: string;
  readonly head?: string;
  readonly item?: string;
  readonly accessory?: string;
  readonly look: Required<FigureLook>;
}

export interface NamedPose extends FigurePose {
  readonly name: string;
}

export interface Project {
  readonly id: string;
  readonly name: string;
  readonly sprites: readonly Sprite[];
  readonly palettes: readonly Palette[];
  /** Absent until the user changes something about the stage. */
  readonly scene?: Scene;
  readonly figures?: readonly NamedFigure[];
  /** Shared by all figures. Absent while they are the built-in ones. */
  readonly poses?: readonly NamedPose[];
}

/** A sprite with its palette: all that is needed to draw or export it. */
export interface Art {
  readonly sprite: Sprite;
  readonly palette: Palette;
}
