import { sameItems } from '../../../model/lists.ts';
import { namer } from '../../../model/names.ts';
import { allArt } from '../../../model/project.ts';
import { Refusal } from '../../../model/refusal.ts';
import { sceneOf, spritesIn } from '../../../model/staging.ts';
import type { Art, Project, Sprite } from '../../../model/types.ts';
import { type Role, type Scene, SCENE_LIMITS } from '../../../stage/scene.ts';
import type { Edit } from '../../core/edits/transaction.ts';
import { shownProject } from '../../core/state/current.ts';
import { useDocument } from '../../core/state/document.ts';
import { linkedProject, useLinked } from '../../core/state/linked.ts';
import { isProjectFolded } from '../../core/state/own-project.ts';

const renamed = new WeakMap<Sprite, Sprite>();

/** A linked sprite under the name that the stage knows it by. It is one object until it changes. */
function known(sprite: Sprite, name: string): Sprite {
  if (name === sprite.name) return sprite;
  if (renamed.get(sprite)?.name !== name) renamed.set(sprite, { ...sprite, name });
  return renamed.get(sprite)!;
}

/** The sprites that may go on stage, with any draft. A linked one whose name is taken adds its file's. */
export function stageArt(): Art[] {
  const { project, draft } = useDocument.getState();
  const [own, fromFiles] = [project, linkedProject()].map((one) =>
    allArt(draft?.id === one.id ? draft : one),
  );
  const taken = new Set([...project.sprites, ...(project.figures ?? [])].map(({ name }) => name));
  const distinct = namer(taken);
  const guests = fromFiles!.map(({ sprite, palette }) => {
    const path = useLinked.getState().sprites.get(sprite.id)?.link.path;
    const name = distinct(taken.has(sprite.name) ? `${sprite.name} (${path})` : sprite.name);
    taken.add(name);
    return { sprite: known(sprite, name), palette };
  });
  return [...own!, ...guests];
}

let last: { readonly from: readonly unknown[]; readonly scene: Scene } | undefined;

/** The roles of the project's own sprites and figures, while it is folded away. */
function offStage(project: Project): Role[] {
  const own = isProjectFolded() ? [...project.sprites, ...(project.figures ?? [])] : [];
  return sceneOf(project).cast.filter(({ sprite }) => own.some(({ name }) => name === sprite));
}

/** Sprites from open files join the cast until some of them are in it. */
function sceneFor(project: Project): Scene {
  const whole = sceneOf(project);
  const absent = offStage(project).map(({ sprite }) => sprite);
  const scene = { ...whole, cast: whole.cast.filter(({ sprite }) => !absent.includes(sprite)) };
  const { sprites } = useLinked.getState();
  const guests = stageArt().flatMap(({ sprite }) =>
    sprites.get(sprite.id)?.link.doubtful === false ? sprite : [],
  );
  const cast = spritesIn(scene);
  if (guests.length === 0 || guests.some(({ name }) => cast.has(name))) return scene;
  return {
    ...scene,
    cast: [...sceneOf({ sprites: guests }).cast, ...scene.cast].slice(0, SCENE_LIMITS.roles),
  };
}

/** The scene as it is shown. It is the same object until the document changes. */
export function shownScene(): Scene {
  const linked = linkedProject();
  const shown = shownProject();
  const from = [shown, linked, isProjectFolded()];
  if (!last || !sameItems(last.from, from)) last = { from, scene: sceneFor(shown) };
  return last.scene;
}

/** Roles that are off the stage stay in the stored scene. */
export function sceneEdit(label: string, change: Partial<Scene>): Edit {
  const scene = { ...shownScene(), ...change };
  function apply(project: Project): Project {
    const absent = offStage(project);
    const room = SCENE_LIMITS.roles - absent.length;
    if (change.cast && change.cast.length > room)
      throw new Refusal('The stage is full. Show your project, and remove some of its roles.');
    return { ...project, scene: { ...scene, cast: [...scene.cast.slice(0, room), ...absent] } };
  }
  return { label, ofProject: true, apply };
}
