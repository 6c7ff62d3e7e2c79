import type { Grid } from '../find/grids.ts';
import { isLineArt, isWalledIn, looksDrawn } from '../find/likeness.ts';
import { suggestsLevel, suggestsPalette, suggestsSprite } from '../find/names.ts';
import type { Binding } from './binding.ts';

export type Verdict = 'sprite' | 'doubtful' | 'other';

export interface Surroundings {
  /** The file is little but this grid, as when it is pasted on its own. */
  readonly isAlone: boolean;
  /** A palette covers other grids of the file. */
  readonly hasColouredNeighbours: boolean;
}

/** Whether a grid is a sprite, from its looks, its name and its palette. */
export function judge(
  grid: Grid,
  binding: Binding | undefined,
  { isAlone, hasColouredNeighbours }: Surroundings,
): Verdict {
  const { form, place, rows, width, tokens, inks } = grid;
  if (form === 'packed') return 'sprite';
  const isCovered = binding?.coverage === 1;
  if (binding?.isStated && isCovered && form !== 'arguments' && rows.length * width > 1)
    return 'sprite';

  if (!looksDrawn(grid)) {
    const isTiny =
      rows.length >= 2 &&
      width >= 2 &&
      rows.every((row) => row.length === width) &&
      tokens.size <= 6;
    const hasInks =
      (inks?.size ?? 0) > 0 && (tokens.has('') || tokens.size < rows.length * width) && width >= 3;
    if (form === 'tokens')
      return hasInks && rows.length >= 2 && (tokens.has('') || isAlone) ? 'sprite' : 'other';
    const isShaped = form === 'arguments' && tokens.has(' ') && tokens.size <= 4;
    return (isTiny && isCovered && binding.palette.form !== 'list') ||
      (isShaped && (isCovered || isAlone))
      ? 'sprite'
      : 'other';
  }
  const isRule = tokens.size === 1 && /^[-=_*~]$/.test([...tokens].join(''));
  if ((isRule || isLineArt(grid)) && !isCovered) return 'other';
  const isInLevelFile = /(^|\/)(levels?|maps?)\.\w+$/i.test(grid.span.file);
  const isLevel =
    suggestsLevel(place, isCovered || isAlone) ||
    (!isCovered && !isAlone && (isInLevelFile || isWalledIn(grid)));
  if (isLevel && !binding?.isStated) return 'doubtful';

  if (form === 'tokens' && !inks?.size && !suggestsSprite(place) && !isAlone) {
    if (rows.length < 3 || width < 3) return 'other';
    const isKeyed =
      binding && (binding.palette.form !== 'list' || suggestsPalette(binding.palette.place));
    return isKeyed && Math.min(rows.length, width) >= (binding.palette.form === 'list' ? 5 : 4)
      ? 'sprite'
      : 'doubtful';
  }
  if (binding || inks?.size || isAlone) return 'sprite';
  if (tokens.size === 1) return 'doubtful';
  return hasColouredNeighbours && !suggestsSprite(place) ? 'doubtful' : 'sprite';
}
