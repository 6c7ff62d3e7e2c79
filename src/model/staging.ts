import type { SpriteData } from '../engine/animation.ts';
import { EMPTY_SCENE, newRole, type Scene } from '../stage/scene.ts';
import { toText } from './text.ts';
import type { Art, Project, Sprite } from './types.ts';

const FIRST_ROLES = 6;

/** The project's scene or, until it has one, a field with its first few sprites. */
export function sceneOf({ scene, sprites }: Pick<Project, 'scene' | 'sprites'>): Scene {
  return (
    scene ?? {
      ...EMPTY_SCENE,
      cast: sprites.slice(0, FIRST_ROLES).map(({ name }) => newRole(name)),
    }
  );
}

/** The names of the sprites and figures that a scene shows. */
export const spritesIn = ({ cast, isometric }: Scene): Set<string> =>
  new Set([
    ...cast.map(({ sprite }) => sprite),
    ...isometric.tiles.filter((tile) => tile !== null),
  ]);

export function withSpriteRenamed(scene: Scene, from: string, to: string): Scene {
  const cast = scene.cast.map((role) => (role.sprite === from ? { ...role, sprite: to } : role));
  const tiles = scene.isometric.tiles.map((tile) => (tile === from ? to : tile));
  return { ...scene, cast, isometric: { ...scene.isometric, tiles } };
}

/** Keeps a sprite's roles on a variant or clip that an edit has given another name in the same place. */
export function withVariantOrClipRenamed(scene: Scene, before: Sprite, after: Sprite): Scene {
  const follow = (list: 'variants' | 'clips', name?: string) => {
    const isRenamed =
      before[list].length === after[list].length && after[list].every((one) => one.name !== name);
    return (
      (isRenamed && after[list][before[list].findIndex((one) => one.name === name)]?.name) || name
    );
  };
  if (before.variants === after.variants && before.clips === after.clips) return scene;
  const cast = scene.cast.map((role) =>
    role.sprite === before.name
      ? { ...role, variant: follow('variants', role.variant), clip: follow('clips', role.clip) }
      : role,
  );
  return { ...scene, cast };
}

/** A sprite as the engine takes it. */
export function spriteDataOf(art: Art): SpriteData {
  const { palette, frames, fps, durations, clips, variants, look, anchors } = toText(art);
  return {
    ...look,
    anchors,
    palette: Object.fromEntries(palette.map(({ key, colour }) => [key, colour])),
    frames,
    fps,
    durations,
    clips: Object.fromEntries(clips.map((clip) => [clip.name, clip])),
    variants: Object.fromEntries(
      variants.map(({ name, swap, ...own }) => [name, { swap, fps: own.fps ?? fps, ...own.look }]),
    ),
  };
}
