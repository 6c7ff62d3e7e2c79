import type { Figure, FigureLook } from './figure.ts';
import type { FigurePose } from './figure-joints.ts';
import { fromProject, type ProjectData } from './loading.ts';

/** A `.gridling.json` with what its figures need. */
export interface FigureProjectData extends ProjectData {
  readonly figures?: readonly {
    readonly name: string;
    readonly head?: string;
    readonly item?: string;
    readonly accessory?: string;
    readonly look: FigureLook;
  }[];
  readonly poses?: readonly (FigurePose & { readonly name: string })[];
}

/** Every figure and pose of a project file, by name. */
export function figuresFromProject(project: FigureProjectData): {
  figures: Record<string, Figure>;
  poses: Record<string, FigurePose>;
} {
  const { figures = [], poses = [] } = project;
  const sprites = new Map<unknown, Figure['head']>(Object.entries(fromProject(project)));
  const named = figures.map(({ name, head, item, accessory, look }) => [
    name,
    {
      ...look,
      head: sprites.get(head),
      item: sprites.get(item),
      accessory: sprites.get(accessory),
    },
  ]);
  return {
    figures: Object.fromEntries(named),
    poses: Object.fromEntries(poses.map((pose) => [pose.name, pose])),
  };
}
