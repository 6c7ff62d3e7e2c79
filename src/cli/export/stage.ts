import type { Exported } from '../../formats/export/exported.ts';
import { writeStagePage } from '../../formats/stage-page.ts';
import { allArt } from '../../model/project.ts';
import { sceneOf } from '../../model/staging.ts';
import type { Project } from '../../model/types.ts';

export function writeStage(project: Project): Exported {
  const scene = sceneOf(project);
  const content = writeStagePage(project.name, scene, allArt(project), project);
  const left = project.scene ? 0 : project.sprites.length - scene.cast.length;
  const notes =
    left > 0
      ? [
          `${left} more ${left === 1 ? 'sprite is' : 'sprites are'} not on stage. Choose the cast with --sprite.`,
        ]
      : [];
  return { files: [{ name: project.name, extension: '.html', content }], notes };
}
