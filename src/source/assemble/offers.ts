import { isKey } from '../../model/keys.ts';
import type { PaletteOnOffer } from '../choices.ts';
import { nameOf, pathOf } from '../find/names.ts';
import { isIndexed, type Palette, PaletteFinder } from '../find/palettes.ts';
import { numberRepeats } from '../tally.ts';
import type { Sightings } from '../values/value.ts';

/** The palettes that the user may pick from, by an id made of their file and their name. */
export function palettesById(
  sources: readonly Sightings[],
  palettes = new PaletteFinder(sources),
): Map<string, Palette> {
  const found = new Map<string, Palette>();
  const seen = new Set<Palette>();
  const numbered = numberRepeats();
  for (const source of sources) {
    for (const palette of palettes.allIn(source)) {
      if (seen.has(palette) || palette.span?.file !== source.path) continue;
      seen.add(palette);
      found.set(numbered(`${source.path}#${pathOf(palette.place)}`), palette);
    }
  }
  return found;
}

export function offerOf(id: string, palette: Palette): PaletteOnOffer {
  const entries = [...palette.swatches].flatMap(([token, { colour }]) => {
    const key = isIndexed(palette) ? Number(token).toString(36) : token;
    return colour && isKey(key) ? [{ key, colour }] : [];
  });
  const file = palette.span?.file.replace(/.*\//, '');
  return { id, name: `${nameOf(palette.place) ?? 'Colours'} in ${file}`, entries };
}
