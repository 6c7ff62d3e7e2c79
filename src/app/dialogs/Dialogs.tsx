import { type ComponentType, createElement } from 'react';
import { closeDialog, type DialogName, useDialog } from '../state/dialog.ts';
import { onDemand } from '../ui/on-demand.ts';
import NewSpriteDialog from './NewSpriteDialog.tsx';
import RenameSpriteDialog from './RenameSpriteDialog.tsx';

const later = (load: () => Promise<{ default: ComponentType }>) => onDemand(load, closeDialog);

const DIALOGS: Record<DialogName, ComponentType> = {
  // These open by a key and are typed into at once, so they cannot wait for the network.
  newSprite: NewSpriteDialog,
  renameSprite: RenameSpriteDialog,
  resize: later(() => import('./ResizeDialog.tsx')),
  removeColour: later(() => import('./RemoveColourDialog.tsx')),
  mergeColours: later(() => import('./MergeColoursDialog.tsx')),
  projects: later(() => import('./ProjectsDialog.tsx')),
  changes: later(() => import('./ChangesDialog.tsx')),
  editPasted: later(() => import('./EditPastedDialog.tsx')),
  help: later(() => import('./HelpDialog.tsx')),
};

export function Dialogs() {
  const name = useDialog(({ open }) => open);
  return name && createElement(DIALOGS[name]);
}
