import { convertHslToRgb } from 'culori/fn';
import { fromChannels } from '../../model/colour.ts';
import { blankKey, freeKeys, isKey } from '../../model/keys.ts';
import { checkColourCount, LIMITS } from '../../model/limits.ts';
import type { Colour, PaletteEntry } from '../../model/types.ts';
import type { Palette, Swatch } from '../find/palettes.ts';
import { type ColourOrigin, type PaletteOrigin, spanOf } from '../origin.ts';

/** A sprite's palette as the model holds it, and the key that each token became. */
export interface Keying {
  readonly entries: readonly PaletteEntry[];
  readonly keys: ReadonlyMap<string, string>;
}

/** The same key always gets the same stand-in, so sprites that are pasted together match. */
export function standIn(token: string): Colour {
  const code =
    [...token].reduce((sum, character) => sum * 31 + character.codePointAt(0)!, 0) % 9973;
  const { r, g, b } = convertHslToRgb({
    h: (code * 137.508) % 360,
    s: 0.45 + (code % 2) * 0.2,
    l: 0.36 + (code % 3) * 0.16,
  });
  return fromChannels(Math.round(r * 255), Math.round(g * 255), Math.round(b * 255));
}

/**
 * Gives each token a key: itself where it is one, else a letter that recalls it, else a free one.
 */
export function assignKeys(colours: ReadonlyMap<string, Colour | null>): Keying {
  checkColourCount(colours.size);
  const taken = new Set([...colours.keys()].filter(isKey));
  const keys = new Map<string, string>();
  for (const token of colours.keys()) {
    const name = token.replace(/.*\./, '');
    const likely = /^\d+$/.test(token)
      ? [Number(token).toString(36)]
      : /^[a-z]/i.test(name)
        ? [...name, name[0]!.toUpperCase()]
        : [];
    const key = isKey(token)
      ? token
      : (likely.find((letter) => /^[a-z]$/i.test(letter) && !taken.has(letter)) ??
        freeKeys(taken, 1)[0]!);
    taken.add(key);
    keys.set(token, key);
  }
  return {
    keys,
    entries: Array.from(colours, ([token, colour]) => ({ key: keys.get(token)!, colour })),
  };
}

/**
 * A palette's colours by token. Entries that no cell could name, or that do not fit, are left out.
 */
export function coloursFor(
  swatches: ReadonlyMap<string, Swatch>,
  used: ReadonlySet<string>,
  hasTokens: boolean,
): Map<string, Colour | null> {
  const usable = [...swatches].filter(
    ([token, { colour }]) => colour && token !== '' && (hasTokens || isKey(token)),
  );
  const missing = [...used].filter((token) => !swatches.has(token)).length;
  const kept =
    usable.length + missing > LIMITS.colours ? usable.filter(([token]) => used.has(token)) : usable;
  return new Map(kept.map(([token, { colour }]) => [token, colour]));
}

/** The file's own transparent character where it has one. */
export function blankFor(candidates: readonly string[], entries: readonly PaletteEntry[]): string {
  return (
    candidates.find((token) => isKey(token) && entries.every(({ key }) => key !== token)) ??
    blankKey(entries)
  );
}

export function paletteOrigin(
  { swatches, form, span }: Palette,
  keys: Keying['keys'],
): PaletteOrigin | undefined {
  if (!span) return undefined;
  const colours = new Map<string, ColourOrigin>();
  for (const [token, { entry, literal }] of swatches) {
    const key = keys.get(token);
    if (key)
      colours.set(key, { entry: entry && spanOf(entry), literal: literal && spanOf(literal) });
  }
  return { form, container: spanOf(span), colours };
}
