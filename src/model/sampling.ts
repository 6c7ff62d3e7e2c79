import type { Grid, Rect } from '../engine/grid.ts';
import type { Sprite } from './types.ts';

/** Every `step`th cell each way of a part of a frame: the topmost non-transparent pixel of the visible layers. */
export function sampleFrame(sprite: Sprite, frame: number, part: Rect, step = 1): Grid {
  const [width, height] = [Math.ceil(part.width / step), Math.ceil(part.height / step)];
  const pixels = new Uint8Array(width * height);
  sprite.frames[frame]!.cels.forEach((id, layer) => {
    if (sprite.layers[layer]!.hidden) return;
    const cel = sprite.cels[id]!;
    for (let row = 0, to = 0; row < height; row++) {
      let from = (part.y + row * step) * sprite.width + part.x;
      for (const end = to + width; to < end; to++, from += step)
        pixels[to] = cel[from] || pixels[to]!;
    }
  });
  return { width, height, pixels };
}
