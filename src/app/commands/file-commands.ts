import { CircleHelp, Copy, Download, FolderOpen, Redo2, Undo2 } from 'lucide-react';
import { copyCode, downloadCode, downloadFrame, downloadProject } from '../actions/exporting.ts';
import { chooseFiles, pasteText } from '../actions/opening.ts';
import { openDialog } from '../state/dialog.ts';
import { useDocument } from '../state/document.ts';
import { step } from '../state/transaction.ts';
import { startEmptyProject } from '../storage/projects.ts';
import { type Command, onSprite } from './command.ts';

export const FILE_COMMANDS = {
  undo: {
    label: 'Undo',
    keys: ['Mod+Z'],
    icon: Undo2,
    repeats: true,
    enabled: () => Boolean(useDocument.getState().history.undo ?? useDocument.getState().gesture),
    run: () => step('undo'),
  },
  redo: {
    label: 'Redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    icon: Redo2,
    repeats: true,
    enabled: () => Boolean(useDocument.getState().history.redo),
    run: () => step('redo'),
  },
  paste: {
    label: 'Paste sprites',
    run: async () => pasteText(await navigator.clipboard.readText()),
  },
  newProject: { label: 'New project', run: startEmptyProject },
  projects: { label: 'Projects…', run: () => openDialog('projects') },
  open: { label: 'Open file…', keys: ['Mod+O'], icon: FolderOpen, run: chooseFiles },
  save: { label: 'Save project file', keys: ['Mod+S'], run: downloadProject },
  copyCode: onSprite({ label: 'Copy code', icon: Copy, run: copyCode }),
  downloadCode: onSprite({ label: 'Download code', icon: Download, run: downloadCode }),
  downloadFrame: onSprite({ label: 'Download frame as PNG', run: downloadFrame }),
  help: {
    label: 'Keyboard shortcuts',
    keys: ['?'],
    icon: CircleHelp,
    run: () => openDialog('help'),
  },
} satisfies Record<string, Command>;
