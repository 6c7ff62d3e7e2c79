import { FolderOpen } from 'lucide-react';
import { chooseFiles, pasteText } from '../actions/opening.ts';
import type { Command } from './command.ts';

export const IMPORT_COMMANDS = {
  open: { label: 'Open file…', keys: ['Mod+O'], icon: FolderOpen, run: chooseFiles },
  paste: { label: 'Paste', run: async () => pasteText(await navigator.clipboard.readText()) },
} satisfies Record<string, Command>;

export const IMPORT_MENU = ['open'] as const;
