import type { Figure } from '../../../engine/figure.ts';
import { figureDataOf, posesByName } from '../../../model/figure-data.ts';
import { posesOf } from '../../../model/built-in-poses.ts';
import { sameItems } from '../../../model/lists.ts';
import { allArt } from '../../../model/project.ts';
import type { NamedFigure, Project } from '../../../model/types.ts';
import type { PosedFigure } from '../../../stage/figure-performer.ts';

const converted = new WeakMap<NamedFigure, { from: readonly unknown[]; data: Figure }>();
const posed = new WeakMap<Figure, { from: Project['poses']; data: PosedFigure }>();

/** The engine's form of a figure, which stays one object until it or one of its parts changes. */
export function dataOfFigure(figure: NamedFigure, project: Project): Figure {
  const names = [figure.head, figure.item, figure.accessory];
  const from = [
    project.palettes,
    ...names.map((part) => project.sprites.find(({ name }) => name === part)),
  ];
  if (!sameItems(converted.get(figure)?.from ?? [], from))
    converted.set(figure, { from, data: figureDataOf(figure, allArt(project)) });
  return converted.get(figure)!.data;
}

/** A figure as the stage takes it, which is as lasting. */
export function posedFigure(name: string, project: Project): PosedFigure | undefined {
  const named = project.figures?.find((one) => one.name === name);
  if (!named) return undefined;
  const [figure, from] = [dataOfFigure(named, project), posesOf(project)];
  if (posed.get(figure)?.from !== from)
    posed.set(figure, { from, data: { figure, poses: posesByName(from) } });
  return posed.get(figure)!.data;
}
