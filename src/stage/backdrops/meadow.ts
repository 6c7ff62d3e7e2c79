import { gradient, pick, type Random } from '../../engine/index.ts';
import { type Layer, paintLayer, scatter, type Setting } from './layer.ts';

export interface MeadowColours {
  /** From the horizon to the viewer. */
  readonly grass: readonly string[];
  readonly blade: string;
  readonly flowers: readonly string[];
  readonly front: readonly string[];
}

/** Grass to walk on, and tall grass in front of it. */
export function paintMeadow(
  random: Random,
  { length, height, ground }: Setting,
  colours: MeadowColours,
): Layer[] {
  const { grass, blade, flowers, front } = colours;
  const floor = paintLayer(length, height, 1, ({ area }) => {
    area(0, ground, length, height - ground, (x, y) =>
      gradient(grass, x, y, (y - ground) / (height - ground)),
    );
    scatter(random, length, 3, (x) => area(x, ground - Math.floor(random(1, 3)), 1, 3, grass[0]!));
    scatter(random, length, 7, (x) => {
      const y = random(ground + 4, height);
      for (const [dx, tall] of [
        [0, 2],
        [2, 3],
        [4, 2],
      ] as const)
        area(x + dx, y - tall, 1, tall, blade);
    });
    scatter(random, length, 22, (x) => {
      const [y, petals] = [random(ground + 3, height - 4), pick(random, flowers)];
      area(x, y, 1, 4, blade);
      area(x - 1, y, 3, 1, petals);
      area(x, y - 1, 1, 3, petals);
    });
  });
  const tufts = paintLayer(length, height, 1.7, ({ area }) =>
    scatter(random, length, 70, (x) => {
      for (let stalk = 0; stalk < 14; stalk++) {
        const [root, tall, colour] = [
          random(-12, 12),
          random(0.03, 0.09) * height,
          pick(random, front),
        ];
        for (let up = 0; up < tall; up++)
          area(
            x + root * (1 + (up / tall) ** 2 / 2),
            height - 1 - up,
            up < tall / 2 ? 2 : 1,
            1,
            colour,
          );
      }
    }),
  );
  return [floor, tufts];
}
