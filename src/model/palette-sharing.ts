import { freeName, newId } from './names.ts';
import { paletteOf, remapPixels, remapSwaps, updatePalette, withEntry } from './palette.ts';
import { artOf, setSprites, updateSprite } from './project.ts';
import type { Project } from './types.ts';
import { pixelCounts } from './usage.ts';

/** Gives a sprite a copy of its palette, so that colour edits stop reaching other sprites. */
export function unsharePalette(project: Project, spriteId: string): Project {
  const { sprite, palette } = artOf(project, spriteId)!;
  const copy = { ...palette, id: newId(), name: freeName(sprite.name, project.palettes) };
  const { sprites } = updateSprite(project, spriteId, () => ({ ...sprite, paletteId: copy.id }));
  return setSprites({ ...project, palettes: [...project.palettes, copy] }, sprites);
}

/** Moves a sprite to another palette with its picture unchanged, adding the colours it lacks. */
export function sharePalette(project: Project, spriteId: string, paletteId: string): Project {
  const { sprite, palette } = artOf(project, spriteId)!;
  const counts = pixelCounts([sprite]);
  let { entries } = paletteOf(project, paletteId);
  const indices = [0];
  const keys = new Map<string, string>();
  palette.entries.forEach(({ key, colour }, at) => {
    // Two keys with one colour stay two entries, because a recolour may part them.
    const matches = entries.filter(
      (entry, to) => entry.colour === colour && !indices.includes(to + 1),
    );
    let match = matches.find((entry) => entry.key === key) ?? matches[0];
    if (!match && (counts[at + 1] || sprite.variants.some(({ swap }) => swap[key]))) {
      entries = withEntry(entries, colour, key);
      match = entries.at(-1);
    }
    indices.push(match ? entries.indexOf(match) + 1 : 0);
    if (match) keys.set(key, match.key);
  });
  const joined = { ...remapSwaps(remapPixels(sprite, indices), (key) => keys.get(key)), paletteId };
  const { sprites } = updateSprite(project, spriteId, () => joined);
  return setSprites(updatePalette(project, paletteId, { entries }), sprites);
}
