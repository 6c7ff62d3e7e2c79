import { Circle, Square } from 'lucide-react';
import { LARGEST_BRUSH } from '../../paint/brush.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { COMMANDS } from '../commands/table.ts';
import { useView } from '../state/view.ts';
import { NumberField } from '../ui/fields.tsx';
import { MirrorAxes } from './MirrorAxes.tsx';

function BrushOptions() {
  const brush = useView((view) => view.brush);
  return (
    <>
      <label className="inline-label">
        Size
        <NumberField
          value={brush.size}
          min={1}
          max={LARGEST_BRUSH}
          onCommit={(size) => useView.setState({ brush: { ...brush, size } })}
        />
      </label>
      {brush.size > 2 && <CommandButton id="roundBrush" icon={brush.round ? Circle : Square} />}
    </>
  );
}

export function ToolOptions() {
  const tool = useView((view) => view.tool);
  return (
    <div className="tool-options">
      <strong>{COMMANDS[tool].label}</strong>
      {tool !== 'fill' && tool !== 'picker' && <BrushOptions />}
      <span className="spacer" />
      <MirrorAxes />
      <CommandButton id="mirrorX" />
      <CommandButton id="mirrorY" />
      <span className="rule" />
      <CommandButton id="gridLines" />
      <CommandButton id="cellKeys" />
    </div>
  );
}
