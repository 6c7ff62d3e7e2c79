import { allArt } from '../../model/project.ts';
import { sceneOf } from '../../model/staging.ts';
import type { Art, Project } from '../../model/types.ts';
import type { Scene } from '../../stage/scene.ts';
import { useDocument } from '../state/document.ts';
import type { Edit } from '../state/transaction.ts';

/** The sprites that may go on stage: the project's, then those of linked files, with any draft. */
export function stageArt(): Art[] {
  const { project, linked, draft } = useDocument.getState();
  return [project, linked].flatMap((one) => allArt(draft?.id === one.id ? draft : one));
}

let last: { readonly from: Project['sprites']; readonly scene: Scene } | undefined;

/** The scene as it is shown. It is the same object until it changes. */
export function shownScene(): Scene {
  const { project, linked, draft } = useDocument.getState();
  const { scene } = draft?.id === project.id ? draft : project;
  const sprites = project.sprites.length > 0 ? project.sprites : linked.sprites;
  if (!scene && last?.from !== sprites) last = { from: sprites, scene: sceneOf({ sprites }) };
  return scene ?? last!.scene;
}

export function sceneEdit(label: string, change: Partial<Scene>): Edit {
  const scene = { ...shownScene(), ...change };
  return { label, ofProject: true, apply: (project) => ({ ...project, scene }) };
}
