import { appearanceOf } from './appearance.ts';
import { sameData } from './lists.ts';
import { isVisible } from './nearness.ts';
import { setColour } from './palette.ts';
import type { Shades } from './ramp-shift.ts';
import { toOklch } from './ramps.ts';
import type { Art, Colour, Project, Sprite, Variant } from './types.ts';
import { pixelCounts } from './usage.ts';

/** The indices of the visible colours that the sprites paint with, or of all if they are blank. */
export function paintedIndices(
  colours: readonly (Colour | null)[],
  sprites: readonly Sprite[],
): number[] {
  const counts = pixelCounts(sprites);
  const visible = colours.flatMap((colour, at) => (isVisible(colour) ? at + 1 : []));
  const painted = visible.filter((index) => counts[index]);
  return painted.length > 0 ? painted : visible;
}

/** The colour that a sprite would be called by: much of it, and vivid, which an outline seldom is. */
export function mainIndex(colours: readonly (Colour | null)[], sprite: Sprite): number {
  const counts = pixelCounts([sprite]);
  const weight = (index: number) => (counts[index]! + 1) * (toOklch(colours[index - 1]!).c + 0.001);
  return paintedIndices(colours, [sprite]).sort((a, b) => weight(b) - weight(a))[0] ?? 0;
}

/** `model`, or the original, in other shades. Particles in the colours that change follow them. */
export function recolouredVariant(
  art: Art,
  name: string,
  shades: Shades,
  model?: Variant,
): Variant {
  const { colours, look } = appearanceOf(art, model);
  const swap = { ...model?.swap };
  const successors = new Map<Colour | null | undefined, Colour>();
  for (const [index, colour] of shades) {
    const entry = art.palette.entries[index - 1]!;
    if (colour === entry.colour) delete swap[entry.key];
    else swap[entry.key] = colour;
    successors.set(colours[index - 1], colour);
  }
  const particles = look.particles.map((colour) => successors.get(colour) ?? colour);
  const variant = { ...model, name, swap };
  return sameData(particles, look.particles)
    ? variant
    : { ...variant, look: { ...model?.look, particles } };
}

export const recolourPalette = (project: Project, id: string, shades: Shades): Project =>
  [...shades].reduce((old, [index, colour]) => setColour(old, id, index, colour), project);
