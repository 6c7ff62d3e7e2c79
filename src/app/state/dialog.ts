import { create } from 'zustand';

export type DialogName =
  | 'newSprite'
  | 'renameSprite'
  | 'resize'
  | 'removeColour'
  | 'mergeColours'
  | 'projects'
  | 'changes'
  | 'editPasted'
  | 'help';

export const useDialog = create<{ open?: DialogName }>(() => ({}));

export const openDialog = (open: DialogName): void => useDialog.setState({ open });
export const closeDialog = (): void => useDialog.setState({ open: undefined });
