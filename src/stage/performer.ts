import {
  type Animation,
  animation,
  type Picture,
  pictureAt,
  type SpriteData,
} from '../engine/index.ts';
import { figurePerformer, type PosedFigure } from './figure-performer.ts';
import type { Role } from './scene.ts';

export type Castable = SpriteData | PosedFigure;

/** Finds a sprite or figure by name. It must give the same object for as long as that is unchanged. */
export type FindSprite = (name: string) => Castable | undefined;

/** A role's sprite, ready to draw. */
export interface Performer {
  readonly pictureAt: (time: number, flash?: boolean) => Picture;
  /** A figure's picture `time` seconds after a hit. One that has this lies where it was killed. */
  readonly reactionAt?: (fatal: boolean, time: number, flash: boolean) => Picture;
  readonly scale: number;
  readonly alpha: number;
  readonly colours: () => string[];
}

/** Its own particle colours, or else the colours that it is drawn in. */
function coloursOf({ particles, frames, palette, swap }: Animation): string[] {
  if (particles?.length) return [...particles];
  const colours = Array.from(frames[0]!.join(''), (key) => swap?.[key] ?? palette[key]).filter(
    (colour) => typeof colour === 'string',
  );
  return colours.length > 0 ? colours : ['#fff'];
}

const compiled = new WeakMap<SpriteData, Map<string, Animation>>();

export function performerOf(
  role: Pick<Role, 'sprite'> & Partial<Role>,
  find: FindSprite,
): Performer | undefined {
  const sprite = find(role.sprite);
  if (!sprite) return undefined;
  if ('figure' in sprite) return figurePerformer(role, sprite);
  const { variant, outline, clip } = role;
  const looks = compiled.get(sprite) ?? new Map<string, Animation>();
  const key = `${outline} ${variant}`;
  const look =
    looks.get(key) ?? animation(sprite, variant, outline === undefined ? {} : { outline });
  compiled.set(sprite, looks.set(key, look));
  return {
    pictureAt: (time, flash) => pictureAt(look, time, { clip, flash }),
    scale: role.scale ?? look.scale ?? 1,
    alpha: role.alpha ?? look.alpha ?? 1,
    colours: () => coloursOf(look),
  };
}
