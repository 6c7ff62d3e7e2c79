import { CopyPlus, Plus, Trash2 } from 'lucide-react';
import {
  addEmptyFrame,
  deleteCurrentFrame,
  duplicateCurrentFrame,
  reorderFrame,
  stepFrame,
} from '../actions/frames.ts';
import { type Command, onSprite } from './command.ts';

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

export const FRAME_MENU = [
  ['addFrame', 'duplicateFrame', 'moveFrameEarlier', 'moveFrameLater', 'deleteFrame'],
] as const;
