import type { Anchors } from '../engine/figure-anchors.ts';
import { type Grid, readRows } from '../engine/grid.ts';
import { anchorsOf, withAnchors } from './anchors.ts';
import { blankKey } from './keys.ts';
import { checkColourCount, checkExtent, LIMITS } from './limits.ts';
import { newId } from './names.ts';
import { DEFAULT_FPS, DEFAULT_LOOK, frameGrids, newSprite } from './sprite.ts';
import type { Art, Look, NamedClip, PaletteEntry, Sprite, Variant } from './types.ts';

/** A sprite as code states it: flat frames of text rows. A key not in `palette` is transparent. */
export interface SpriteText {
  readonly name: string;
  readonly palette: readonly PaletteEntry[];
  readonly frames: readonly (readonly string[])[];
  readonly fps?: number;
  readonly durations?: readonly number[];
  readonly clips?: readonly NamedClip[];
  readonly variants?: readonly Variant[];
  readonly look?: Partial<Look>;
  readonly anchors?: Anchors;
}

type WholeText = SpriteText & Required<Omit<SpriteText, 'anchors'>> & { readonly look: Look };

export function writeRows(
  { width, height, pixels }: Grid,
  entries: readonly PaletteEntry[],
  blank = blankKey(entries),
): string[] {
  const keys = [blank, ...entries.map(({ key }) => key)];
  const row: (string | undefined)[] = [];
  return Array.from({ length: height }, (_, y) => {
    for (let x = 0; x < width; x++) row[x] = keys[pixels[y * width + x]!];
    return row.join('');
  });
}

/** Text spells out a linked cel again in each frame, so it can pass a limit that the sprite keeps. */
export const fitsAsText = ({ width, height, frames }: Sprite): boolean =>
  width * height * frames.length <= LIMITS.cells;

/** Completes “It has …”. */
export const TOO_MUCH_TEXT = `over ${LIMITS.cells / 1e6} million cells, counting a linked cel in each of its frames`;

/** The visible layers, flattened into rows. */
export function toText({ sprite, palette }: Art): WholeText {
  const { name, fps, clips, variants, look } = sprite;
  const frames = frameGrids(sprite).map((grid) => writeRows(grid, palette.entries));
  const durations = sprite.frames.map(({ duration }) => duration);
  const text = { name, palette: palette.entries, frames, fps, durations, clips, variants, look };
  const anchors = anchorsOf(sprite);
  return anchors ? { ...text, anchors } : text;
}

/** A new sprite with a palette of its own. Short rows and frames are padded right and below. */
export function fromText(text: SpriteText): Art {
  const longest = (lengths: number[]) => lengths.reduce((a, b) => Math.max(a, b), 0);
  const width = longest(text.frames.flat().map((row) => [...row].length));
  const height = longest(text.frames.map((rows) => rows.length));
  checkExtent({ width, height, frames: text.frames.length });
  checkColourCount(text.palette.length);

  const keys = text.palette.map(({ key }) => key);
  const pictures = text.frames.map((rows) => {
    const pixels = new Uint8Array(width * height);
    const grid = readRows(rows, keys);
    for (let y = 0; y < grid.height; y++) {
      pixels.set(grid.pixels.subarray(y * grid.width, (y + 1) * grid.width), y * width);
    }
    return pixels;
  });
  const palette = { id: newId(), name: text.name, entries: text.palette };
  const plain = newSprite(text.name, palette.id, { width, height }, pictures);
  const sprite = {
    ...plain,
    frames: plain.frames.map((frame, at) => ({ ...frame, duration: text.durations?.[at] ?? 1 })),
    fps: text.fps ?? DEFAULT_FPS,
    clips: text.clips ?? [],
    variants: text.variants ?? [],
    look: { ...DEFAULT_LOOK, ...text.look },
  };
  return { sprite: withAnchors(sprite, text.anchors), palette };
}
