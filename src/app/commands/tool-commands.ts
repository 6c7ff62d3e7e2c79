import {
  ArrowLeftRight,
  Circle,
  Eraser,
  type LucideIcon,
  PaintBucket,
  Pencil,
  Pipette,
  Slash,
  Square,
  TrianglesCenterlineDashedHorizontal,
  TrianglesCenterlineDashedVertical,
} from 'lucide-react';
import { LARGEST_BRUSH } from '../../paint/brush.ts';
import type { Axis } from '../../paint/transforms.ts';
import { chooseColour, swapColours } from '../actions/palette.ts';
import { setMirror, type ToolId, useView } from '../state/view.ts';
import type { Command } from './command.ts';

const tool = (id: ToolId, label: string, icon: LucideIcon, ...keys: string[]): Command => ({
  label,
  icon,
  keys,
  checked: () => useView.getState().tool === id,
  run: () => useView.setState({ tool: id }),
});

export const TOOL_COMMANDS: Record<ToolId, Command> = {
  pencil: tool('pencil', 'Pencil', Pencil, 'B', 'P'),
  eraser: tool('eraser', 'Eraser', Eraser, 'E'),
  fill: tool('fill', 'Fill', PaintBucket, 'G'),
  line: tool('line', 'Line', Slash, 'L'),
  rectangle: tool('rectangle', 'Rectangle', Square, 'U'),
  ellipse: tool('ellipse', 'Ellipse', Circle, 'C'),
  picker: tool('picker', 'Picker', Pipette, 'I'),
};

const growBrush = (label: string, key: string, by: number): Command => ({
  label,
  keys: [key],
  repeats: true,
  run: () =>
    useView.setState(({ brush }) => ({
      brush: { ...brush, size: Math.max(1, Math.min(LARGEST_BRUSH, brush.size + by)) },
    })),
});

const mirror = (axis: Axis, label: string, icon: LucideIcon, key: string): Command => ({
  label,
  icon,
  keys: [key],
  checked: () => useView.getState().mirror[axis].on,
  run: () => setMirror(axis, { on: !useView.getState().mirror[axis].on }),
});

export const DRAWING_COMMANDS = {
  smallerBrush: growBrush('Smaller brush', '[', -1),
  largerBrush: growBrush('Larger brush', ']', 1),
  roundBrush: {
    label: 'Round brush',
    checked: () => useView.getState().brush.round,
    run: () => useView.setState(({ brush }) => ({ brush: { ...brush, round: !brush.round } })),
  },
  mirrorX: mirror('x', 'Mirror left and right', TrianglesCenterlineDashedVertical, 'Shift+X'),
  mirrorY: mirror('y', 'Mirror top and bottom', TrianglesCenterlineDashedHorizontal, 'Shift+Y'),
  chooseColour: {
    label: 'Choose a colour, 0 for transparent',
    keys: [...'0123456789'],
    run: (key = 0) => chooseColour(key),
  },
  swapColours: {
    label: 'Swap first and second colour',
    keys: ['X'],
    icon: ArrowLeftRight,
    run: swapColours,
  },
} satisfies Record<string, Command>;
