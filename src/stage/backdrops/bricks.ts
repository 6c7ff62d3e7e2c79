import { gradient } from '../../engine/index.ts';
import { type Backdrop, type Brush, paintLayer } from './layer.ts';

const WALL = ['#1c1420', '#2b1c28', '#402630', '#583236', '#78443c', '#9c5c42', '#c47f4c'];
const STONE = ['#17131f', '#241e2e', '#332b3e', '#463b4f', '#5e4f60', '#7f6a70'];
const BRICK = { width: 16, height: 8 };

function paintTorch({ area, oval }: Brush, x: number, y: number): void {
  area(x - 1, y + 4, 3, 11, '#3a2420');
  area(x - 3, y + 4, 7, 2, '#17131f');
  oval(x + 0.5, y - 1, 7, 11, '#f0742e');
  oval(x + 0.5, y + 1, 5, 7, '#ffc94a');
  oval(x + 0.5, y + 2, 3, 3, '#fff6d0');
}

function paintWindow({ area, oval }: Brush, x: number, top: number, tall: number): void {
  const wide = 2 * Math.round(tall / 4);
  const arch = (margin: number, paint: Parameters<Brush['area']>[4]) => {
    oval(x, top + wide / 2, wide + 2 * margin, wide + 2 * margin, paint);
    area(x - wide / 2 - margin, top + wide / 2, wide + 2 * margin, tall - wide / 2 + margin, paint);
  };
  arch(3, STONE[3]!);
  arch(0, (px, py) =>
    (px - x) % 6 === 0
      ? STONE[0]
      : gradient(['#141a45', '#26357a', '#4a64ad'], px, py, (py - top) / tall),
  );
}

export const paintBricks: Backdrop = (random, { length, height, ground }) => {
  // A whole number of bricks and bays goes round the ring, so that it has no seam.
  const [bricks, bays] = [Math.round(length / BRICK.width), Math.max(2, Math.round(length / 128))];
  const bay = length / bays;
  const torchY = Math.round(ground * 0.58);
  const tones = Array.from({ length: 997 }, () => random(-0.07, 0.07));
  const light = (x: number, y: number) =>
    Math.max(0, 1 - Math.hypot((x % bay) - bay / 2, y - torchY) / (bay * 0.55)) ** 1.6;

  const wall = paintLayer(length, height, 0.6, (brush) => {
    brush.area(0, 0, length, ground, (x, y) => {
      const row = Math.floor(y / BRICK.height);
      const along = (x * bricks) / length + (row % 2) / 2;
      const lit = 0.14 + (0.16 * y) / ground + 0.7 * light(x, y);
      if (y % BRICK.height === 0 || (along % 1) * BRICK.width < 1)
        return gradient(WALL, x, y, lit - 0.25);
      const bevel = y % BRICK.height === 1 ? 0.08 : 0;
      return gradient(
        WALL,
        x,
        y,
        lit + bevel + tones[(row * 131 + (Math.floor(along) % bricks)) % tones.length]!,
      );
    });
    for (let at = 0; at < bays; at++) {
      paintTorch(brush, Math.round((at + 0.5) * bay), torchY);
      paintWindow(brush, Math.round(at * bay), Math.round(ground * 0.2), Math.round(ground * 0.3));
    }
  });

  const floor = paintLayer(length, height, 1, ({ area }) => {
    area(0, ground - 3, length, 3, (_, y) => STONE[y === ground - 3 ? 4 : 1]);
    area(0, ground, length, height - ground, (x, y) => {
      // Courses of flagstones deepen towards the viewer.
      const courseAt = (row: number) => Math.floor(Math.sqrt(Math.max(0, row - ground) * 0.6));
      const course = courseAt(y);
      const along = (x * bays * 4) / length + course * 0.4;
      if (course !== courseAt(y - 1) || (along % 1) * 32 < 1) return STONE[1];
      return gradient(
        STONE,
        x,
        y,
        0.72 -
          (0.3 * (y - ground)) / (height - ground) +
          tones[(course * 53 + (Math.floor(along) % (bays * 4))) % tones.length]!,
      );
    });
  });

  const pillar = paintLayer(length, height, 1.6, ({ area }) => {
    const [x, wide] = [Math.round(random(0.1, 0.6) * length), Math.round(height / 12)];
    const shade = (px: number, py: number) =>
      gradient(STONE, px, py, py % 24 === 0 ? 0 : 0.35 - (0.4 * (px - x)) / wide);
    area(x, 0, wide, height, shade);
    for (const y of [0, height - 10]) area(x - 3, y, wide + 6, 10, shade);
  });

  return [wall, floor, pillar];
};
