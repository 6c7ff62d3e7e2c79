import { useSyncExternalStore } from 'react';
import type { Size } from '../../engine/grid.ts';

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export const useWindowSize = (): Size => ({
  width: useSyncExternalStore(onResize, () => innerWidth),
  height: useSyncExternalStore(onResize, () => innerHeight),
});

// The style sheets arrange the page by the same two measures.

/** Whether the window has a phone's layout, with sheets in place of side panels. */
export const isNarrow = (): boolean => matchMedia('(width < 960px)').matches;

/** Whether the window is as low as a phone on its side. */
export const isLow = (): boolean => matchMedia('(height < 500px)').matches;
