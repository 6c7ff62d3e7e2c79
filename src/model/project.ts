import type { Size } from '../engine/grid.ts';
import { actorsOf, checkNameFree, withPartRenamed } from './figures.ts';
import { byId, moved } from './lists.ts';
import { freeName, namer, newId } from './names.ts';
import { withVariantOrClipRenamed, withSpriteRenamed } from './staging.ts';
import { newSprite } from './sprite.ts';
import type { Art, Palette, PaletteEntry, Project, Sprite } from './types.ts';

const FIRST_COLOURS: readonly PaletteEntry[] = [
  { key: 'k', colour: '#1f1b2e' },
  { key: 'w', colour: '#f6f2e8' },
  { key: 'r', colour: '#d9464f' },
  { key: 'y', colour: '#f5c04a' },
  { key: 'g', colour: '#5fb85a' },
  { key: 'b', colour: '#4a86d9' },
  { key: 'n', colour: '#8a5a3c' },
];

export const newProject = (name: string): Project => ({
  id: newId(),
  name,
  sprites: [],
  palettes: [],
});

export function artOf(project: Project, spriteId: string): Art | undefined {
  const sprite = project.sprites.find(({ id }) => id === spriteId);
  const palette = project.palettes.find(({ id }) => id === sprite?.paletteId);
  return sprite && palette && { sprite, palette };
}

export function allArt(project: Project): Art[] {
  const palettes = byId(project.palettes);
  return project.sprites.map((sprite) => ({ sprite, palette: palettes.get(sprite.paletteId)! }));
}

export const usersOf = (project: Project, paletteId: string): Sprite[] =>
  project.sprites.filter((sprite) => sprite.paletteId === paletteId);

/** Sets the sprites, keeping only the palettes that they use. */
export function setSprites(project: Project, sprites: readonly Sprite[]): Project {
  const used = new Set(sprites.map(({ paletteId }) => paletteId));
  return { ...project, sprites, palettes: project.palettes.filter(({ id }) => used.has(id)) };
}

export function updateSprite(
  project: Project,
  spriteId: string,
  change: (sprite: Sprite) => Sprite,
): Project {
  const sprites = project.sprites.map((sprite) =>
    sprite.id === spriteId ? change(sprite) : sprite,
  );
  const at = project.sprites.findIndex(({ id }) => id === spriteId);
  if (!project.scene || at < 0) return { ...project, sprites };
  return {
    ...project,
    sprites,
    scene: withVariantOrClipRenamed(project.scene, project.sprites[at]!, sprites[at]!),
  };
}

/** An empty sprite, on the given palette or on a small one of its own. */
export function blankArt(name: string, size: Size, shared?: Palette): Art {
  const palette = shared ?? { id: newId(), name, entries: FIRST_COLOURS };
  return { sprite: newSprite(name, palette.id, size), palette };
}

/**
 * Appends sprites under free names. Newcomers whose palettes are alike share one, as they did in
 * their game. They never join a palette that was already here, unless they name it by id.
 */
export function addArt(project: Project, arts: readonly Art[]): Project {
  const spriteName = namer(actorsOf(project).map(({ name }) => name));
  const paletteName = namer(project.palettes.map(({ name }) => name));
  const present = byId(project.palettes);
  const added = new Map<string, Palette>();
  const adopt = (palette: Palette): Palette => {
    if (present.has(palette.id)) return palette;
    const content = JSON.stringify(palette.entries);
    if (!added.has(content)) added.set(content, { ...palette, name: paletteName(palette.name) });
    return added.get(content)!;
  };
  const sprites = arts.map(({ sprite, palette }) => ({
    ...sprite,
    name: spriteName(sprite.name),
    paletteId: adopt(palette).id,
  }));
  return {
    ...project,
    sprites: [...project.sprites, ...sprites],
    palettes: [...project.palettes, ...added.values()],
  };
}

export function duplicateSprite(project: Project, spriteId: string, copyId: string): Project {
  const at = project.sprites.findIndex(({ id }) => id === spriteId);
  const original = project.sprites[at]!;
  const copy = { ...original, id: copyId, name: freeName(original.name, actorsOf(project)) };
  return { ...project, sprites: project.sprites.toSpliced(at + 1, 0, copy) };
}

/** Figures that used it go without that part. */
export function deleteSprite(project: Project, spriteId: string): Project {
  const others = project.sprites.filter(({ id }) => id !== spriteId);
  const gone = artOf(project, spriteId)?.sprite.name;
  return setSprites(gone === undefined ? project : withPartRenamed(project, gone), others);
}

export function moveSprite(project: Project, from: number, to: number): Project {
  return { ...project, sprites: moved(project.sprites, from, to) };
}

export function renameSprite(project: Project, spriteId: string, name: string): Project {
  checkNameFree(project, spriteId, name);
  const old = artOf(project, spriteId)!.sprite.name;
  const renamed = updateSprite(withPartRenamed(project, old, name), spriteId, (sprite) => ({
    ...sprite,
    name,
  }));
  return project.scene
    ? { ...renamed, scene: withSpriteRenamed(project.scene, old, name) }
    : renamed;
}
