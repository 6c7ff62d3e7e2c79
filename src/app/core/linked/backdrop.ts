import { create } from 'zustand';
import { showsOn } from '../../../model/colour.ts';
import type { Colour, Palette } from '../../../model/types.ts';
import type { Background, Backgrounds } from '../../../source/backgrounds.ts';
import type { Linked } from '../../../workspace/store.ts';
import { useLinked } from '../state/linked.ts';
import { usePreferences } from '../state/preferences.ts';
import { afterFrame } from './after-frame.ts';

const useGuess = create<{ backgrounds?: Backgrounds }>(() => ({}));

/** Without this code the sprites keep the checkerboard, which needs no notice. */
async function guess(): Promise<void> {
  if (useLinked.getState().files.size === 0) return;
  const code = await import('../../../source/backgrounds.ts').catch(() => undefined);
  await afterFrame();
  const files = [...useLinked.getState().files.values()];
  useGuess.setState({ backgrounds: code?.guessBackgrounds(files) });
}

const hasOtherFiles = ({ files }: Linked, before: Linked) =>
  files !== before.files &&
  (files.size !== before.files.size || [...files.keys()].some((path) => !before.files.has(path)));

// Files are searched as they open and when they change on disk, and never for a stroke.
useLinked.subscribe((now, before) => {
  if (now.arrivals !== before.arrivals || hasOtherFiles(now, before)) void guess();
});
void guess();

/** What the game that a linked file belongs to seems to draw on. */
export const useGameBackground = (path: string | undefined): Background | undefined =>
  useGuess(({ backgrounds }) => (path === undefined ? undefined : backgrounds?.(path)));

/**
 * What to show a sprite on: the user's colour, or else its game's, or null for the checkerboard.
 * A guess on which none of its colours would show is taken to be wrong.
 */
export function useBackdrop(path: string | undefined, palette?: Palette): Colour | null {
  const chosen = usePreferences(({ backdrop }) => backdrop);
  const follows = usePreferences(({ gameBackdrop }) => gameBackdrop);
  const game = useGameBackground(path)?.colour;
  if (chosen || !follows || !game) return chosen;
  return palette?.entries.some(({ colour }) => colour && showsOn(colour, game)) ? game : null;
}
