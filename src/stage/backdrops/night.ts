import { gradient, pick } from '../../engine/index.ts';
import { type Backdrop, paintLayer, ridge, scatter } from './layer.ts';
import { paintMeadow } from './meadow.ts';

const SKY = ['#0b0a24', '#121233', '#1a1c47', '#25295c', '#353c76', '#4d5791', '#6f7cb0'];

/** A wave with sharp peaks. */
const peaks = (angle: number) => 1 - 2 * Math.abs(Math.sin(angle / 2));

export const paintNight: Backdrop = (random, setting) => {
  const { length, width, height, ground } = setting;
  const moon = {
    x: random(0.55, 0.85) * width,
    y: random(0.2, 0.32) * ground,
    size: Math.round(height * 0.13),
  };
  const halo = (x: number, y: number) =>
    Math.max(0, 1 - Math.hypot(x - moon.x, y - moon.y) / (moon.size * 2.6)) ** 2;

  const sky = paintLayer(length, height, 0, ({ area, oval }) => {
    area(0, 0, length, height, (x, y) =>
      gradient(SKY, x, y, (0.55 * y) / ground + 1.2 * halo(x, y)),
    );
    scatter(random, width, 4, (x) => {
      const y = random() ** 1.5 * ground * 0.8;
      if (halo(x, y) > 0.02) return;
      if (random() < 0.07) {
        area(x - 1, y, 3, 1, '#6f7cb0');
        area(x, y - 1, 1, 3, '#6f7cb0');
      }
      area(x, y, 1, 1, pick(random, ['#ffffff', '#aab6ea', '#6f7cb0']));
    });
    oval(moon.x, moon.y, moon.size, moon.size, (x, y) =>
      gradient(
        ['#fffbe6', '#fffbe6', '#dcdcc8'],
        x,
        y,
        0.4 + (x - moon.x + y - moon.y) / moon.size,
      ),
    );
    for (const [dx, dy, size] of [
      [-0.18, -0.14, 0.2],
      [0.2, 0.08, 0.15],
      [-0.06, 0.24, 0.12],
    ] as const) {
      oval(
        moon.x + dx * moon.size,
        moon.y + dy * moon.size,
        size * moon.size,
        size * moon.size,
        '#d2d2c2',
      );
    }
  });

  const line = ridge(random, length, [4, 9, 23], peaks);
  const mountains = paintLayer(length, height, 0.25, ({ area }) => {
    for (let x = 0; x < length; x++) {
      const top = Math.round(ground * (0.66 - 0.2 * line(x)));
      area(x, top, 1, ground - top, (_, y) =>
        y === top
          ? '#4d5791'
          : gradient(['#191b42', '#20244f', '#2e3668'], x, y, 2.4 * (y / ground - 0.58)),
      );
    }
  });

  const pines = (depth: number, spacing: number, tall: number, colour: string) =>
    paintLayer(length, height, depth, ({ area }) =>
      scatter(random, length, spacing, (x) => {
        const size = Math.round(random(0.6, 1) * tall * height);
        for (let down = 0; down < size; down++) {
          const reach = down > size * 0.9 ? 1 : Math.floor(down * 0.2 + (down % 6) * 0.6);
          area(x - reach, ground - size + down, 2 * reach + 1, 1, colour);
        }
      }),
    );

  return [
    sky,
    mountains,
    pines(0.45, 11, 0.15, '#19244a'),
    pines(0.7, 42, 0.3, '#0f1833'),
    ...paintMeadow(random, setting, {
      grass: ['#35596b', '#2a4a5e', '#213c52', '#1a3047'],
      blade: '#3c6474',
      flowers: ['#8fb4d9', '#b9a0e8'],
      front: ['#0b1226', '#0f1833'],
    }),
  ];
};
