import type { Point, Size } from '../engine/index.ts';

/** Some actors of one sprite or figure. Each gets its own place, phase and pace from the scene's seed. */
export interface Role {
  /** Names, as a game would use. A role whose sprite is gone is left out. */
  readonly sprite: string;
  readonly variant?: string;
  /** For a figure, its pose. */
  readonly clip?: string;
  readonly count: number;
  /** Seconds added to every actor's clock. */
  readonly phase: number;
  /** Pixels a second. */
  readonly speed: number;
  readonly air: boolean;
  /** These three take the place of the sprite's own. */
  readonly scale?: number;
  readonly alpha?: number;
  readonly outline?: string | null;
}

export interface IsometricSettings {
  readonly S: Point;
  readonly T: Point;
  /** The sprites for ground, path and water. Null is a plain built-in tile. */
  readonly tiles: readonly (string | null)[];
  /** The points of a tile and of the actor that stand on a cell's centre, if not the usual ones. */
  readonly tileAnchor?: Point;
  readonly actorAnchor?: Point;
}

export const BACKDROP_NAMES = ['field', 'night', 'bricks', 'isometric'] as const;

export interface Scene extends Size {
  readonly backdrop: (typeof BACKDROP_NAMES)[number];
  readonly seed: number;
  /** How much of a blurred copy is added; 0 is off. */
  readonly glow: number;
  /** On the isometric map, the first role walks. */
  readonly cast: readonly Role[];
  readonly isometric: IsometricSettings;
}

export const SCENE_LIMITS = {
  least: 64,
  side: 960,
  roles: 64,
  count: 200,
  scale: 8,
  speed: 400,
  glow: 2,
  basis: 128,
};

export const BASES = {
  '2:1': { S: { x: 16, y: 8 }, T: { x: -16, y: 8 } },
  Skewed: { S: { x: 32, y: -5 }, T: { x: 10, y: 16 } },
};

export const EMPTY_SCENE: Scene = {
  width: 384,
  height: 216,
  backdrop: 'field',
  seed: 1,
  glow: 0,
  cast: [],
  isometric: { ...BASES['2:1'], tiles: [null, null, null] },
};

export const newRole = (sprite: string, rest: Partial<Role> = {}): Role => ({
  sprite,
  count: 2,
  phase: 0,
  speed: 16,
  air: false,
  ...rest,
});

export const areParallel = (S: Point, T: Point): boolean => S.x * T.y === S.y * T.x;
