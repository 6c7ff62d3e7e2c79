import { gradient } from '../../engine/index.ts';
import { type Backdrop, paintLayer, ridge, scatter } from './layer.ts';
import { paintMeadow } from './meadow.ts';

const SKY = ['#4f9fe8', '#66b2ef', '#86c7f4', '#abdcf7', '#d6f0f7'];
const LEAVES = ['#7cc55a', '#56a84e', '#3b8a4c', '#2c6e4a'];

export const paintField: Backdrop = (random, setting) => {
  const { length, height, ground } = setting;
  const sky = paintLayer(length, height, 0, ({ area }) =>
    area(0, 0, length, height, (x, y) => gradient(SKY, x, y, y / ground)),
  );

  const clouds = paintLayer(length, height, 0.15, ({ oval }) =>
    scatter(random, length, 95, (x) => {
      const [base, size] = [random(0.16, 0.52) * ground, random(0.07, 0.12) * height];
      const shade = (px: number, py: number) =>
        py <= base && gradient(['#ffffff', '#ffffff', '#d3e7f7'], px, py, 1 - (base - py) / size);
      for (const place of [-1.3, -0.6, 0.1, 0.8, 1.4]) {
        const puff = size * (1.9 - Math.abs(place) * 0.7) * random(0.85, 1.1);
        oval(x + place * size, base - puff / 8, puff * 1.15, puff, shade);
      }
    }),
  );

  const hills = (depth: number, rise: number, waves: number[], shades: string[]) => {
    const line = ridge(random, length, waves);
    const top = (x: number) => Math.round(ground * (1 - rise * (1 + 0.6 * line(x))));
    return paintLayer(length, height, depth, ({ area }) => {
      for (let x = 0; x < length; x++) {
        const crest = top(x);
        area(x, crest, 1, ground - crest, (_, y) =>
          gradient(shades, x, y, (y - crest) / (ground * rise)),
        );
      }
    });
  };

  const trees = paintLayer(length, height, 0.75, ({ area, oval }) =>
    scatter(random, length, 85, (x) => {
      const size = random(0.11, 0.17) * height;
      const crown = ground - size * 1.15;
      area(x - 2, crown, 5, size * 1.15 + 1, (px) => (px > x ? '#5a3d35' : '#7d573d'));
      for (const [dx, dy] of [
        [0, -0.4],
        [-0.4, 0],
        [0.42, 0.02],
        [0, 0.16],
      ] as const) {
        const [middle, centre] = [x + dx * size, crown + dy * size];
        oval(middle, centre, size * 0.95, size * 0.8, (px, py) =>
          gradient(LEAVES, px, py, 0.45 + ((px - middle) * 0.5 + py - centre) / size),
        );
      }
    }),
  );

  return [
    sky,
    clouds,
    hills(0.3, 0.3, [2, 5, 9], ['#8fbfd6', '#9fccd9', '#b4dbdc']),
    hills(0.5, 0.14, [3, 7], ['#86c98a', '#74bb84', '#63ab7f']),
    trees,
    ...paintMeadow(random, setting, {
      grass: ['#8fd35e', '#76c254', '#5fae4f', '#4c9a4d'],
      blade: '#448c48',
      flowers: ['#fff6e0', '#ffd95a', '#f78fb3'],
      front: ['#2c6e4a', '#245c44', '#37804a'],
    }),
  ];
};
