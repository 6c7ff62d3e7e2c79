import { buildPaletteSync, utils } from 'image-q';
import { pack, type Picture } from '../picture.ts';

const MOST_SAMPLES = 100_000;

/** At most `count` packed colours that stand in for the picture's, by Wu's method. */
export function reducedColours({ cels }: Picture, count: number): number[] {
  let visible = 0;
  for (const cel of cels) for (const pixel of cel) if (pixel) visible++;
  const step = Math.ceil(visible / MOST_SAMPLES);
  const samples: number[] = [];
  let seen = 0;
  for (const cel of cels)
    for (const pixel of cel) if (pixel && seen++ % step === 0) samples.push(pixel);

  const points = utils.PointContainer.fromUint32Array(Uint32Array.from(samples), samples.length, 1);
  const palette = buildPaletteSync([points], { paletteQuantization: 'wuquant', colors: count });
  const colours = palette.getPointContainer().getPointArray();
  return [...new Set(colours.map(({ r, g, b, a }) => pack(r, g, b, Math.max(1, a))))];
}
