import { type ComponentType, createElement, lazy, Suspense } from 'react';
import { type DialogName, useDialog } from '../state/dialog.ts';

const DIALOGS: Record<DialogName, ComponentType> = {
  newSprite: lazy(() => import('./NewSpriteDialog.tsx')),
  renameSprite: lazy(() => import('./RenameSpriteDialog.tsx')),
  resize: lazy(() => import('./ResizeDialog.tsx')),
  removeColour: lazy(() => import('./RemoveColourDialog.tsx')),
  mergeColours: lazy(() => import('./MergeColoursDialog.tsx')),
  projects: lazy(() => import('./ProjectsDialog.tsx')),
  help: lazy(() => import('./HelpDialog.tsx')),
};

export function Dialogs() {
  const name = useDialog(({ open }) => open);
  return <Suspense>{name && createElement(DIALOGS[name])}</Suspense>;
}
