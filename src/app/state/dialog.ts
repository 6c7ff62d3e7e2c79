import type { ComponentType } from 'react';
import { create } from 'zustand';
import { onDemand } from '../ui/on-demand.ts';

export const useDialog = create<{ open?: ComponentType }>(() => ({}));

export const openDialog = (open: ComponentType): void => useDialog.setState({ open });
export const closeDialog = (): void => useDialog.setState({ open: undefined });

/** A function that opens a dialog, whose code is fetched the first time. */
export function dialogOpener(load: () => Promise<{ default: ComponentType }>): () => void {
  const dialog = onDemand(load, { onFailure: closeDialog });
  return () => openDialog(dialog);
}
