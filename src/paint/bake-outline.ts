import { colourise, colourTable, outline } from '../engine/bitmap.ts';
import { appearanceOf } from '../model/appearance.ts';
import { checkUnlocked } from '../model/cels.ts';
import { checkExtent } from '../model/limits.ts';
import { newId } from '../model/names.ts';
import { updatePalette, withEntry } from '../model/palette.ts';
import { artOf, updateSprite } from '../model/project.ts';
import { Refusal } from '../model/refusal.ts';
import { frameGrid, newLayer } from '../model/sprite.ts';
import type { Art, Project, Sprite } from '../model/types.ts';
import { cropGrid } from './grids.ts';
import { contentBox, crop } from './transforms.ts';

/** Grows a sprite on each side where its art touches the edge. */
function withMargin(sprite: Sprite): Sprite {
  const box = contentBox(sprite);
  const [x, y] = [Math.min(0, box.x - 1), Math.min(0, box.y - 1)];
  const width = Math.max(sprite.width, box.x + box.width + 1) - x;
  const height = Math.max(sprite.height, box.y + box.height + 1) - y;
  return crop(sprite, { x, y, width, height });
}

/** `index` in each cell of a frame that the engine would outline. */
function inkOf({ sprite, palette }: Art, frame: number, index: number): Uint8Array {
  const art = colourise(
    frameGrid(sprite, frame),
    colourTable(palette.entries.map(({ colour }) => colour)),
  );
  const { rgba, ...size } = outline(art, '#000', sprite.look.diagonals);
  const covered = cropGrid(
    { ...size, pixels: Uint8Array.from(rgba, (pixel) => pixel && 1) },
    { ...art, x: 1, y: 1 },
  );
  return covered.pixels.map((isCovered, at) => (isCovered && !art.rgba[at] ? index : 0));
}

function withInk(art: Art, index: number): Sprite {
  const { sprite } = art;
  if (sprite.layers.length === 1) {
    checkUnlocked(sprite, 0);
    const inked = sprite.frames.map(({ cels: [id] }, frame) => [
      id,
      inkOf(art, frame, index).map((ink, at) => ink || sprite.cels[id!]![at]!),
    ]);
    return { ...sprite, cels: Object.fromEntries(inked) };
  }
  // Frames that share a cel have different outlines, so the ink needs cels of its own.
  const frames = sprite.frames.map((frame) => ({ ...frame, cels: [newId(), ...frame.cels] }));
  checkExtent({
    ...sprite,
    frames: frames.length,
    layers: sprite.layers.length + 1,
    cels: Object.keys(sprite.cels).length + frames.length,
  });
  const inks = Object.fromEntries(
    frames.map(({ cels }, frame) => [cels[0], inkOf(art, frame, index)]),
  );
  return {
    ...sprite,
    frames,
    layers: [newLayer('Outline'), ...sprite.layers],
    cels: { ...sprite.cels, ...inks },
  };
}

/** Paints the look's outline into every frame, and turns it off. Each variant keeps its own ink, as a swap. */
export function bakeOutline(project: Project, spriteId: string): Project {
  const art = artOf(project, spriteId)!;
  const { sprite, palette } = art;
  const ink = sprite.look.outline;
  if (!ink) throw new Refusal('Turn on the outline under the preview first.');
  const looks = sprite.variants.map((variant) => appearanceOf(art, variant));
  const inks = looks.map(({ look }) => look.outline ?? '#00000000');
  const reusable = palette.entries.findIndex(
    ({ colour }, at) =>
      colour === ink && looks.every(({ colours }, variant) => colours[at] === inks[variant]),
  );
  const entries = reusable < 0 ? withEntry(palette.entries, ink) : palette.entries;
  const index = reusable < 0 ? entries.length : reusable + 1;
  const { key } = entries[index - 1]!;
  const variants = sprite.variants.map((variant, at) => ({
    ...variant,
    swap: inks[at] === ink ? variant.swap : { ...variant.swap, [key]: inks[at]! },
    ...(variant.look?.outline && { look: { ...variant.look, outline: null } }),
  }));
  const baked = {
    ...withInk({ sprite: withMargin(sprite), palette }, index),
    variants,
    look: { ...sprite.look, outline: null },
  };
  return updateSprite(updatePalette(project, palette.id, { entries }), spriteId, () => baked);
}
