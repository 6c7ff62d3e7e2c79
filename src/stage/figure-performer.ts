import {
  type Figure,
  type FigurePose,
  flashed,
  type Picture,
  poseFrameAt,
  toCanvas,
} from '../engine/index.ts';
import type { Performer } from './performer.ts';
import { poseCycle } from './pose-cycle.ts';
import type { Role } from './scene.ts';

/** A figure with the poses that it can take, by name. */
export interface PosedFigure {
  readonly figure: Figure;
  readonly poses: Readonly<Record<string, FigurePose>>;
}

const STANDING: FigurePose = { fps: 1, frames: [{}] };

const compiled = new WeakMap<PosedFigure, Map<string, (readonly [Picture, Picture])[]>>();

/** A role's clip names its pose. Without one, the pose suits what the role does. */
export function figurePerformer(role: Partial<Role>, posed: PosedFigure): Performer {
  const { figure, poses } = posed;
  const { outline = figure.outline } = role;
  const has = (name = '') => Object.hasOwn(poses, name);
  const fitting = role.air ? 'jump' : role.speed ? 'walk' : 'idle';
  const usual = has(role.clip) ? role.clip! : fitting;

  function pictureOf(name: string, time: number, flash?: boolean, loops?: boolean): Picture {
    const pose = has(name) ? poses[name]! : STANDING;
    const cycles = compiled.get(posed) ?? new Map<string, (readonly [Picture, Picture])[]>();
    const key = `${outline} ${name}`;
    const pictures =
      cycles.get(key) ??
      poseCycle({ ...figure, outline }, pose, true).frames.map(
        (frame) => [toCanvas(frame), flashed(frame, figure.flash)] as const,
      );
    compiled.set(posed, cycles.set(key, pictures));
    return pictures[poseFrameAt({ ...pose, once: !loops }, time)]![flash ? 1 : 0];
  }

  return {
    pictureAt: (time, flash) => pictureOf(usual, time, flash, true),
    reactionAt: (fatal, time, flash) => pictureOf(fatal ? 'knocked down' : 'hurt', time, flash),
    scale: role.scale ?? 1,
    alpha: role.alpha ?? 1,
    colours: () => [figure.shirt, figure.sleeve, figure.trousers, figure.skin],
  };
}
