import type { Size } from '../engine/grid.ts';
import { freeName } from './names.ts';
import { Refusal } from './refusal.ts';
import { withSpriteRenamed } from './staging.ts';
import type { NamedFigure, Project } from './types.ts';

export const PARTS = ['head', 'item', 'accessory'] as const;

/** The least and most of each measure. */
export const BUILD_LIMITS = {
  torsoWidth: [1, 32],
  torsoHeight: [3, 32],
  arm: [2, 32],
  leg: [2, 32],
  thickness: [1, 8],
} as const;

export const LARGEST_PART = 64;

/** A figure is painted afresh as it moves, so a larger sprite is left off it. */
export const fitsFigure = ({ width, height }: Size): boolean =>
  Math.max(width, height) <= LARGEST_PART;

export const DEFAULT_FIGURE_LOOK: NamedFigure['look'] = {
  skin: '#f3cf9f',
  shirt: '#3560c2',
  sleeve: '#4aa5ee',
  trousers: '#8087b8',
  boots: '#c4542f',
  torsoWidth: 6,
  torsoHeight: 7,
  arm: 6,
  leg: 8,
  thickness: 2,
  sleeves: 1,
  outline: '#221a35',
  flash: '#ffffff',
};

/** The stage finds sprites and figures by name, so no two of them have the same. */
export const actorsOf = ({ sprites, figures = [] }: Project): { id: string; name: string }[] => [
  ...sprites,
  ...figures,
];

export function checkNameFree(project: Project, id: string, name: string): void {
  const other = actorsOf(project).find((actor) => actor.name === name && actor.id !== id);
  if (other)
    throw new Refusal(
      `There is already a ${'cels' in other ? 'sprite' : 'figure'} called ${name}.`,
    );
}

export function addFigure(project: Project, figure: NamedFigure): Project {
  const name = freeName(figure.name, actorsOf(project));
  return { ...project, figures: [...(project.figures ?? []), { ...figure, name }] };
}

export function updateFigure(project: Project, id: string, change: Partial<NamedFigure>): Project {
  const figures = project.figures?.map((one) => (one.id === id ? { ...one, ...change } : one));
  return { ...project, figures };
}

export const deleteFigure = (project: Project, id: string): Project => ({
  ...project,
  figures: project.figures?.filter((figure) => figure.id !== id),
});

export function renameFigure(project: Project, { id, name: old }: NamedFigure, name: string) {
  if (!name) throw new Refusal('A figure needs a name.');
  checkNameFree(project, id, name);
  const renamed = updateFigure(project, id, { name });
  const { scene } = project;
  return scene ? { ...renamed, scene: withSpriteRenamed(scene, old, name) } : renamed;
}

export const figuresUsing = ({ figures = [] }: Project, sprite: string): NamedFigure[] =>
  figures.filter((figure) => PARTS.some((part) => figure[part] === sprite));

/** Follows a sprite to its new name or, with none, takes it off every figure. */
export function withPartRenamed(project: Project, from: string, to?: string): Project {
  return figuresUsing(project, from).reduce((changed, figure) => {
    const parts = PARTS.filter((part) => figure[part] === from).map((part) => [part, to]);
    return updateFigure(changed, figure.id, Object.fromEntries(parts));
  }, project);
}
