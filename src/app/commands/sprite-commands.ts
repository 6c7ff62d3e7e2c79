import { CopyPlus, Plus, Trash2 } from 'lucide-react';
import {
  addEmptyFrame,
  deleteCurrentFrame,
  duplicateCurrentFrame,
  reorderFrame,
  stepFrame,
} from '../actions/frames.ts';
import { deleteCurrentSprite, duplicateCurrentSprite, flipFrames } from '../actions/sprites.ts';
import { addNewVariant, deleteCurrentVariant } from '../actions/variants.ts';
import { openDialog } from '../state/dialog.ts';
import { type Command, onSprite } from './command.ts';

export const SPRITE_COMMANDS = {
  newSprite: {
    label: 'New sprite…',
    keys: ['Alt+N'],
    icon: Plus,
    run: () => openDialog('newSprite'),
  },
  renameSprite: onSprite({
    label: 'Rename sprite…',
    needs: 'project',
    keys: ['F2'],
    run: () => openDialog('renameSprite'),
  }),
  duplicateSprite: onSprite({
    label: 'Duplicate sprite',
    needs: 'project',
    icon: CopyPlus,
    run: duplicateCurrentSprite,
  }),
  deleteSprite: onSprite({
    label: 'Delete sprite',
    needs: 'project',
    icon: Trash2,
    run: deleteCurrentSprite,
  }),
  resize: onSprite({ label: 'Resize…', needs: 'resize', run: () => openDialog('resize') }),
  flipX: onSprite({
    label: 'Flip frame horizontally',
    needs: 'pixels',
    keys: ['Shift+H'],
    run: () => flipFrames('x', 'current'),
  }),
  flipY: onSprite({
    label: 'Flip frame vertically',
    needs: 'pixels',
    keys: ['Shift+V'],
    run: () => flipFrames('y', 'current'),
  }),
  flipAllX: onSprite({
    label: 'Flip all frames horizontally',
    needs: 'pixels',
    run: () => flipFrames('x', 'all'),
  }),
  flipAllY: onSprite({
    label: 'Flip all frames vertically',
    needs: 'pixels',
    run: () => flipFrames('y', 'all'),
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

export const FRAME_COMMANDS = {
  addFrame: onSprite({
    label: 'Add frame',
    needs: 'addFrame',
    keys: ['Shift+N'],
    icon: Plus,
    run: addEmptyFrame,
  }),
  duplicateFrame: onSprite({
    label: 'Duplicate frame',
    needs: 'addFrame',
    keys: ['N'],
    icon: CopyPlus,
    run: duplicateCurrentFrame,
  }),
  deleteFrame: onSprite({
    label: 'Delete frame',
    needs: 'removeFrame',
    icon: Trash2,
    enabled: ({ sprite }) => sprite.frames.length > 1,
    run: deleteCurrentFrame,
  }),
  previousFrame: onSprite({
    label: 'Previous frame',
    keys: [','],
    repeats: true,
    run: (at) => stepFrame(at, -1),
  }),
  nextFrame: onSprite({
    label: 'Next frame',
    keys: ['.'],
    repeats: true,
    run: (at) => stepFrame(at, 1),
  }),
  moveFrameEarlier: onSprite({
    label: 'Move frame earlier',
    needs: 'moveFrame',
    keys: ['<'],
    enabled: ({ frame }) => frame > 0,
    run: ({ frame }) => reorderFrame(frame, frame - 1),
  }),
  moveFrameLater: onSprite({
    label: 'Move frame later',
    needs: 'moveFrame',
    keys: ['>'],
    enabled: ({ frame, sprite }) => frame < sprite.frames.length - 1,
    run: ({ frame }) => reorderFrame(frame, frame + 1),
  }),
} satisfies Record<string, Command>;
