import { Plus, Trash2 } from 'lucide-react';
import { addPaletteColour, askToRemoveColour } from '../actions/palette.ts';
import { addNewVariant, deleteCurrentVariant } from '../actions/variants.ts';
import { type Command, onSprite } from './command.ts';

export const PALETTE_COMMANDS = {
  addColour: onSprite({ label: 'Add colour', needs: 'newKeys', icon: Plus, run: addPaletteColour }),
  removeColour: onSprite({
    label: 'Remove colour',
    needs: 'project',
    icon: Trash2,
    enabled: ({ colours }) => colours[0] > 0,
    run: askToRemoveColour,
  }),
  addVariant: onSprite({
    label: 'Add variant',
    needs: 'addVariant',
    icon: Plus,
    run: addNewVariant,
  }),
  deleteVariant: onSprite({
    label: 'Delete variant',
    needs: 'removeVariant',
    icon: Trash2,
    enabled: ({ variant }) => variant !== undefined,
    run: deleteCurrentVariant,
  }),
} satisfies Record<string, Command>;

export const PALETTE_MENU = [
  ['addColour', 'removeColour'],
  ['addVariant', 'deleteVariant'],
] as const;
