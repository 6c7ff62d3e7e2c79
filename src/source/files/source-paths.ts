import { LIMITS } from '../../model/limits.ts';
import { languageByPath } from '../languages/languages.ts';
import { hasSignOf, notationByPath, notationsAlsoIn } from '../notations/notations.ts';

/** Written by a tool, so an edit would be lost or would break it. */
const GENERATED = /(\.min\.[cm]?js|\.d\.[cm]?ts|\.gridling\.json|[-.]lock\.json)$/i;

const isHidden = (path: string) => /(^|[/\\])\.[^/\\]*$/.test(path);

/** Whether a file that is met in a folder is searched for sprites. Takes a path or a bare name. */
export function isSourcePath(path: string): boolean {
  const isKnown = (languageByPath(path) ?? notationByPath(path)) !== undefined;
  return isKnown && !GENERATED.test(path) && !isHidden(path);
}

/** Whether a file that is not source by its name may be by its text, as a `.txt` may. */
export const needsLook = (path: string, size = 0): boolean =>
  notationsAlsoIn(path).length > 0 && !isHidden(path) && size <= LIMITS.sourceBytes;

export const isSourceText = (path: string, text: string): boolean =>
  notationsAlsoIn(path).some((row) => hasSignOf(row, text));

/** What a test holds or draws is not the game's art. */
export const isTestPath = (path: string): boolean =>
  /\.(test|spec)\.\w+$|(^|\/)__tests__\//.test(path);
