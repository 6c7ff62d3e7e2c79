import type { Figure } from '../engine/figure.ts';
import type { PosedFigure } from '../stage/figure-performer.ts';
import { fitsFigure, PARTS } from './figures.ts';
import { spriteDataOf } from './staging.ts';
import type { Art, NamedFigure, NamedPose } from './types.ts';

type Parts = (readonly [part: (typeof PARTS)[number], art: Art])[];

/** The sprites that a figure shows, found among `arts` by name. */
export function partsOf(figure: NamedFigure, arts: readonly Art[]): Parts {
  return PARTS.flatMap((part) => {
    const art = arts.find(({ sprite }) => sprite.name === figure[part]);
    return art && fitsFigure(art.sprite) ? [[part, art] as const] : [];
  });
}

/** A figure as the engine takes it. */
export function figureDataOf(figure: NamedFigure, arts: readonly Art[]): Figure {
  const parts = partsOf(figure, arts).map(([part, art]) => [part, spriteDataOf(art)] as const);
  return { ...figure.look, ...Object.fromEntries(parts) };
}

export const posesByName = (poses: readonly NamedPose[]): PosedFigure['poses'] =>
  Object.fromEntries(poses.map((pose) => [pose.name, pose]));
