import { Copy, Download } from 'lucide-react';
import { copyCode, downloadCode, downloadFrame } from '../actions/exporting.ts';
import { type Command, onSprite } from './command.ts';

export const EXPORT_COMMANDS = {
  copyCode: onSprite({ label: 'Copy code', icon: Copy, run: copyCode }),
  downloadCode: onSprite({ label: 'Download code', icon: Download, run: downloadCode }),
  downloadFrame: onSprite({ label: 'Download frame as PNG', run: downloadFrame }),
} satisfies Record<string, Command>;

export const EXPORT_MENU = ['downloadCode', 'downloadFrame'] as const;
