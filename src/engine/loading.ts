import type { SpriteData, SpriteLook } from './animation.ts';
import type { Palette } from './canvas.ts';
import type { Anchors } from './figure-anchors.ts';
import { type Depth, unpack } from './packed.ts';

/** A sprite as the editor's packed export writes it. */
export interface PackedSprite {
  readonly size?: number;
  readonly width?: number;
  readonly height?: number;
  readonly bits?: number;
  /** Hex digits a colour. */
  readonly digits?: number;
  readonly palette: string;
  readonly variants?: Readonly<Record<string, string>>;
  readonly fps?: number;
  readonly frames: readonly string[];
}

function mapValues<From, To>(
  pairs: Iterable<readonly [string, From]>,
  change: (value: From) => To,
): Record<string, To> {
  return Object.fromEntries(Array.from(pairs, ([name, value]) => [name, change(value)]));
}

export function fromPacked(packed: PackedSprite): SpriteData {
  const {
    size = 0,
    width = size,
    height = size,
    bits = 3,
    digits = 3,
    variants = {},
    fps,
  } = packed;
  const paletteOf = (joined: string): Palette =>
    Object.fromEntries(
      joined.match(RegExp(`.{${digits}}`, 'g'))?.map((hex, at) => [at + 1, `#${hex}`]) ?? [],
    );
  const frames = packed.frames.map((data) =>
    unpack(data, { width, height }, bits as Depth)
      .pixels.join('')
      .match(RegExp(`.{${width}}`, 'g'))!,
  );
  const swaps = mapValues(Object.entries(variants), (joined) => ({ swap: paletteOf(joined) }));
  return { palette: paletteOf(packed.palette), frames, fps, variants: swaps };
}

type Named<T> = T & { readonly name: string };

/** The parts of a `.gridling.json` that a game needs, typed as loosely as an imported JSON file is. */
export interface ProjectData {
  readonly palettes: readonly {
    readonly transparent: string;
    readonly colours: readonly (readonly (string | null)[])[];
  }[];
  readonly sprites: readonly Named<{
    readonly width: number;
    readonly height: number;
    readonly palette: number;
    readonly fps: number;
    readonly look: SpriteLook;
    readonly variants: readonly Named<SpriteLook & { readonly look?: SpriteLook }>[];
    readonly clips: readonly Named<{
      readonly from: number;
      readonly to: number;
      readonly playback: string;
    }>[];
    readonly anchors?: Partial<Anchors>;
    readonly layers: readonly { readonly hidden: boolean }[];
    readonly frames: readonly { readonly duration: number; readonly cels: readonly number[] }[];
    readonly cels: readonly (readonly string[])[];
  }>[];
}

const byName = <T>(items: readonly Named<T>[]) => items.map((item) => [item.name, item] as const);

/** Every sprite of a project file by name, with its visible layers flattened. */
export function fromProject({ palettes, sprites }: ProjectData): Record<string, SpriteData> {
  return mapValues(byName(sprites), (sprite) => {
    const { transparent, colours } = palettes[sprite.palette]!;
    const over = (below: readonly string[], cel: number) =>
      below.map((row, y) => {
        const under = [...row];
        return Array.from(sprite.cels[cel]![y]!, (key, x) =>
          key === transparent ? under[x] : key,
        ).join('');
      });
    const empty = Array<string>(sprite.height).fill(transparent.repeat(sprite.width));
    return {
      ...sprite.look,
      palette: Object.fromEntries(colours),
      fps: sprite.fps,
      anchors: sprite.anchors,
      frames: sprite.frames.map(({ cels }) =>
        cels.filter((_, layer) => !sprite.layers[layer]!.hidden).reduce(over, empty),
      ),
      durations: sprite.frames.map(({ duration }) => duration),
      clips: Object.fromEntries(byName(sprite.clips)),
      variants: mapValues(byName(sprite.variants), ({ swap, fps = sprite.fps, look }) => ({
        ...look,
        fps,
        // A swap can outlive its key, and that key may since have become the transparent one.
        swap: { ...swap, [transparent]: null },
      })),
    };
  });
}
