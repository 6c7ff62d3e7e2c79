import type { Point } from './grid.ts';

/** Named cells of a sprite: one point, or one for each frame. `eyes` is the middle of the eye row. */
export type Anchors = Readonly<Record<string, Point | readonly Point[]>>;

export function anchorAt(
  { anchors }: { readonly anchors?: Partial<Anchors> },
  name: string,
  frame = 0,
): Point | undefined {
  const points = anchors && Object.hasOwn(anchors, name) ? [anchors[name]!].flat() : [];
  return points[frame % points.length];
}
