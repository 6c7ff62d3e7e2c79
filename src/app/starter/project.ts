import { addArt, newProject } from '../../model/project.ts';
import { fromText } from '../../model/text.ts';
import type { Project } from '../../model/types.ts';
import { EMPTY_SCENE, newRole } from '../../stage/scene.ts';
import { STARTER_SPRITES } from './sprites.ts';

const CAST = [
  newRole('knight', { speed: 22 }),
  newRole('slime', { count: 3, speed: 10 }),
  newRole('slime', { variant: 'water', speed: 12 }),
  newRole('bat', { count: 3, speed: 30, air: true }),
  newRole('fox', { speed: 0 }),
  newRole('coin', { count: 3, speed: 0, air: true }),
  newRole('campfire', { count: 1, speed: 0 }),
];

export function starterProject(): Project {
  const name = 'Starter';
  const arts = STARTER_SPRITES.map(fromText).map(({ sprite, palette }) => ({
    sprite,
    palette: { ...palette, name },
  }));
  return { ...addArt(newProject(name), arts), scene: { ...EMPTY_SCENE, cast: CAST } };
}
