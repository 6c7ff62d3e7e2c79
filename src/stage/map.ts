import {
  type Basis,
  type Cell,
  draw,
  drawOrder,
  gradient,
  line,
  pen,
  type Point,
  project,
  seeded,
  unproject,
} from '../engine/index.ts';
import { paintLayer } from './backdrops/layer.ts';
import { drawLabel } from './label.ts';
import { performerOf } from './performer.ts';
import type { IsometricSettings, Scene } from './scene.ts';
import type { Moment, Show } from './show.ts';
import { plainTiles } from './tiles.ts';

const SIDE = 8;
const [GROUND, PATH, WATER] = [0, 1, 2];

/** Two paths that meet a third, and two ponds. */
function tileAt({ s, t }: Cell): number {
  if ((s === 4 && t <= 5) || (t === 5 && s <= 4) || (t === 3 && s > 4)) return PATH;
  return Math.hypot(s - 1.7, t - 1.8) < 1.3 || Math.hypot(s - 6.6, t - 6.1) < 1.3 ? WATER : GROUND;
}

const CELLS_A_SECOND = 4;

function basisFor({ width, height, isometric: { S, T } }: Scene): Basis {
  const middle = (axis: 'x' | 'y') => ((SIDE - 1) / 2) * (S[axis] + T[axis]);
  return {
    S,
    T,
    origin: { x: Math.round(width / 2 - middle('x')), y: Math.round(height / 2 - middle('y')) },
  };
}

function cellUnder(point: Point | undefined, basis: Basis): Cell | undefined {
  const exact = point && unproject(basis, { x: point.x + 0.5, y: point.y + 0.5 });
  const cell = exact && { s: Math.round(exact.s), t: Math.round(exact.t) };
  return cell && [cell.s, cell.t].every((place) => place >= 0 && place < SIDE) ? cell : undefined;
}

function highlight(ctx: CanvasRenderingContext2D, basis: Basis, { s, t }: Cell): void {
  const corners = [-0.5, 0.5, 0.5, -0.5].map((ds, at) => {
    const { x, y } = project(basis, { s: s + ds * 0.92, t: t + (at < 2 ? -0.46 : 0.46) });
    return { x: Math.floor(x), y: Math.floor(y) };
  });
  corners.forEach((corner, at) => line(corner, corners[(at + 1) % 4]!, pen(ctx, '#fff6a8')));
}

/** A tile's top face fills the top of its picture, so its centre is half a cell down. */
const tileAnchorOf = (picture: HTMLCanvasElement, { S, T, tileAnchor }: IsometricSettings): Point =>
  tileAnchor ?? { x: picture.width / 2, y: (Math.abs(S.y) + Math.abs(T.y)) / 2 };

/** A small fixed map, and an actor that walks to the cell that is clicked. */
export function createMap(start: Scene): Show {
  const { width, height, seed } = start;
  const sky = paintLayer(width, height, 0, ({ area }) =>
    area(0, 0, width, height, (x, y) =>
      gradient(['#1d1b3f', '#28295a', '#34407a', '#45609b', '#6389b8'], x, y, y / height),
    ),
  );
  let plain = { settings: start.isometric, pictures: plainTiles(seeded(seed), start.isometric) };
  let walk = { from: { s: 4, t: 4 }, to: { s: 4, t: 4 }, time: 0 };

  /** It goes along `s` and then along `t`. */
  function walkerAt(time: number): Cell & { readonly heading: Cell } {
    const { from, to } = walk;
    const gone = Math.max(0, time - walk.time) * CELLS_A_SECOND;
    const [ds, dt] = [to.s - from.s, to.t - from.t];
    const s = from.s + Math.sign(ds) * Math.min(gone, Math.abs(ds));
    const t = from.t + Math.sign(dt) * Math.min(Math.max(0, gone - Math.abs(ds)), Math.abs(dt));
    return { s, t, heading: gone < Math.abs(ds) || !dt ? { s: ds, t: 0 } : { s: 0, t: dt } };
  }

  function drawFloor(
    ctx: CanvasRenderingContext2D,
    { scene, find, time, pointer }: Moment,
    basis: Basis,
  ): void {
    const settings = scene.isometric;
    if (plain.settings !== settings)
      plain = { settings, pictures: plainTiles(seeded(seed), settings) };
    const chosen = settings.tiles.map((sprite) =>
      sprite === null ? undefined : performerOf({ sprite }, find),
    );
    const pointed = cellUnder(pointer, basis);
    for (const cell of drawOrder(basis, SIDE, SIDE)) {
      const kind = tileAt(cell);
      const own = chosen[kind]?.pictureAt(time);
      const picture = own ?? plain.pictures[kind]![(cell.s * 3 + cell.t * 5) % 4]!;
      const anchor = tileAnchorOf(picture, own ? settings : { ...settings, tileAnchor: undefined });
      const { x, y } = project(basis, cell);
      draw(ctx, picture, x - anchor.x, y - anchor.y);
      if (cell.s === pointed?.s && cell.t === pointed.t) highlight(ctx, basis, cell);
    }
  }

  function drawWalker(
    ctx: CanvasRenderingContext2D,
    { scene, find, time }: Moment,
    basis: Basis,
  ): void {
    const [role] = scene.cast;
    const performer = role && performerOf(role, find);
    if (!performer) return;
    const { scale, alpha } = performer;
    const picture = performer.pictureAt(time + role.phase);
    const walker = walkerAt(time);
    const { x, y } = project(basis, walker);
    const flip = project(basis, walker.heading).x < basis.origin.x;
    const anchor = scene.isometric.actorAnchor ?? { x: picture.width / 2, y: picture.height - 2 };
    draw(
      ctx,
      picture,
      x - (flip ? picture.width - anchor.x : anchor.x) * scale,
      y - anchor.y * scale,
      { flip, scale, alpha },
    );
  }

  return {
    draw(ctx, moment) {
      const basis = basisFor(moment.scene);
      draw(ctx, sky.picture, 0, 0);
      drawFloor(ctx, moment, basis);
      drawWalker(ctx, moment, basis);
    },

    label(ctx, { scene, pointer }) {
      const cell = cellUnder(pointer, basisFor(scene));
      if (cell) drawLabel(ctx, `${cell.s},${cell.t}`, width / 2, height - 10);
    },

    click(point, { scene, time }) {
      const to = cellUnder(point, basisFor(scene));
      if (to) walk = { from: walkerAt(time), to, time };
    },
  };
}
