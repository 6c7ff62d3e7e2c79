import { addArt, newProject } from '../../model/project.ts';
import { fromText } from '../../model/text.ts';
import type { Project } from '../../model/types.ts';
import { STARTER_SPRITES } from './sprites.ts';

export function starterProject(): Project {
  const name = 'Starter';
  const arts = STARTER_SPRITES.map(fromText).map(({ sprite, palette }) => ({
    sprite,
    palette: { ...palette, name },
  }));
  return addArt(newProject(name), arts);
}
