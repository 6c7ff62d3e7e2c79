import { type Picture, type Random, unproject } from '../engine/index.ts';
import { paintLayer } from './backdrops/layer.ts';
import type { IsometricSettings } from './scene.ts';

/** Top, fleck and edge of ground, path and water; then the two sides of the earth below. */
const SURFACES = [
  ['#62b04a', '#84cc5a', '#4f9a45'],
  ['#d2b07a', '#b8925f', '#c09c68'],
  ['#3f8fd8', '#8fd0f5', '#3a82cb'],
] as const;
const EARTH = ['#7a5238', '#593a30'] as const;
const THICKNESS = 7;

/** Four of each kind of tile, cut to fit any basis. */
export function plainTiles(random: Random, { S, T }: IsometricSettings): Picture[][] {
  const [width, height] = [Math.abs(S.x) + Math.abs(T.x), Math.abs(S.y) + Math.abs(T.y)];
  const basis = { S, T, origin: { x: width / 2, y: height / 2 } };
  const reach = (x: number, y: number) => {
    const { s, t } = unproject(basis, { x: x + 0.5, y: y + 0.5 });
    return Math.max(Math.abs(s), Math.abs(t));
  };
  const tile = ([top, fleck, edge]: (typeof SURFACES)[number]) =>
    paintLayer(width, height + THICKNESS, 0, ({ area }) => {
      for (let drop = THICKNESS; drop > 0; drop--) {
        area(
          0,
          drop,
          width,
          height,
          (x, y) => reach(x, y - drop) <= 0.5 && (drop < 3 ? edge : EARTH[Number(2 * x >= width)]),
        );
      }
      area(0, 0, width, height, (x, y) => reach(x, y) <= 0.5 && (reach(x, y) > 0.46 ? edge : top));
      for (let flecks = 0; flecks < 6; flecks++) {
        area(random(0, width), random(0, height), 2, 1, (x, y) => reach(x, y) < 0.4 && fleck);
      }
    }).picture;
  return SURFACES.map((surface) => Array.from({ length: 4 }, () => tile(surface)));
}
