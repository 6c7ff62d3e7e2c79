import type { Bitmap } from '../engine/bitmap.ts';
import { fromChannels } from '../model/colour.ts';
import { freeKeys } from '../model/keys.ts';
import { checkColourCount, checkExtent } from '../model/limits.ts';
import { newId } from '../model/names.ts';
import { newSprite } from '../model/sprite.ts';
import type { Art } from '../model/types.ts';

const toColour = (packed: number) =>
  fromChannels(packed & 255, (packed >> 8) & 255, (packed >> 16) & 255, packed >>> 24);

/** A one-frame sprite with exactly the picture's colours, keyed in the order they appear. */
export function artFromBitmap(name: string, bitmap: Bitmap): Art {
  const { width, height, rgba } = bitmap;
  checkExtent({ width, height, frames: 1 });

  const indices = new Map<number, number>();
  const pixels = new Uint8Array(rgba.length);
  rgba.forEach((packed, at) => {
    if (packed >>> 24 === 0) return;
    if (!indices.has(packed)) indices.set(packed, indices.size + 1);
    pixels[at] = indices.get(packed)!;
  });
  checkColourCount(indices.size);

  const keys = freeKeys([], indices.size);
  const entries = [...indices.keys()].map((packed, at) => ({
    key: keys[at]!,
    colour: toColour(packed),
  }));
  const palette = { id: newId(), name, entries };
  return { sprite: newSprite(name, palette.id, bitmap, [pixels]), palette };
}
