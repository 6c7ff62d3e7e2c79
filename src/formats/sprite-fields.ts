import type { Point } from '../engine/grid.ts';
import { anchorsOf } from '../model/anchors.ts';
import { DEFAULT_FPS, DEFAULT_LOOK } from '../model/sprite.ts';
import type { Art, Look, Palette, Sprite, Variant } from '../model/types.ts';
import { distinctNames } from './distinct-names.ts';
import { type Field, fieldsOf, list, type Literal, object, tallObject } from './literal.ts';

/** An object with a field for each item, by name, or nothing if there are no items. */
export function byName<Item extends { readonly name: string }>(
  items: readonly Item[],
  describe: (item: Item, at: number) => Literal,
): Literal | undefined {
  if (items.length === 0) return undefined;
  return tallObject(distinctNames(items).map((name, at) => [name, describe(items[at]!, at)]));
}

export function paletteLiteral({ entries }: Palette): Literal {
  return object(entries.flatMap(({ key, colour }) => (colour ? [[key, colour] as const] : [])));
}

/** The rate, unless the sprite is still and has the default one. */
export function statedFps({ fps, frames }: Sprite): number | undefined {
  return frames.length > 1 || fps !== DEFAULT_FPS ? fps : undefined;
}

export function statedDurations({ frames }: Sprite): number[] | undefined {
  const durations = frames.map(({ duration }) => duration);
  return durations.some((duration) => duration !== 1) ? durations : undefined;
}

/** The parts of a sprite's look that are not the default. */
export function statedLook({ look }: Sprite): Partial<Look> {
  const stated = <Name extends keyof Look>(name: Name) =>
    look[name] === DEFAULT_LOOK[name] ? undefined : look[name];
  return {
    outline: stated('outline'),
    diagonals: stated('diagonals'),
    flash: stated('flash'),
    alpha: stated('alpha'),
    scale: stated('scale'),
    particles: look.particles.length > 0 ? look.particles : undefined,
  };
}

export function lookFields(look: Partial<Look> = {}): Field[] {
  const { outline, diagonals, flash, alpha, scale, particles } = look;
  return fieldsOf({
    outline,
    diagonals,
    flash,
    alpha,
    scale,
    particles: particles && list(particles),
  });
}

function variantLiteral({ swap, fps, look }: Variant, keys: ReadonlySet<string>): Literal {
  // A swap of a key that left the palette does nothing, but in code it could colour the blank.
  const swapped = Object.entries(swap).filter(([key]) => keys.has(key));
  return object([...fieldsOf({ swap: object(swapped), fps }), ...lookFields(look)]);
}

const pointLiteral = ({ x, y }: Point) => object(fieldsOf({ x, y }));

function anchorsLiteral(sprite: Sprite): Literal | undefined {
  const anchors = anchorsOf(sprite);
  return (
    anchors &&
    object(
      Object.entries(anchors).map(([name, at]) => [
        name,
        'x' in at ? pointLiteral(at) : list(at.map(pointLiteral)),
      ]),
    )
  );
}

/** What a text grid states between its palette and its frames. Defaults are left out. */
export function settingFields({ sprite, palette }: Art): Field[] {
  const durations = statedDurations(sprite);
  const keys = new Set(palette.entries.map(({ key }) => key));
  return [
    ...fieldsOf({
      fps: statedFps(sprite),
      durations: durations && list(durations),
      clips: byName(sprite.clips, ({ from, to, playback }) =>
        object(fieldsOf({ from, to, playback })),
      ),
      anchors: anchorsLiteral(sprite),
    }),
    ...lookFields(statedLook(sprite)),
    ...fieldsOf({ variants: byName(sprite.variants, (variant) => variantLiteral(variant, keys)) }),
  ];
}
