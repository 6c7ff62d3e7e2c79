import { CommandButton } from '../commands/CommandButton.tsx';
import { useCurrent } from '../state/current.ts';
import { Panel } from '../ui/Panel.tsx';
import { EntryEditor } from './EntryEditor.tsx';
import { PaletteSharing } from './PaletteSharing.tsx';
import { Swatches } from './Swatches.tsx';
import './palette.css';

export function PalettePanel() {
  const at = useCurrent();
  if (!at) return null;
  const actions = (
    <>
      {!at.link && <PaletteSharing at={at} />}
      <CommandButton id="addColour" />
      <CommandButton id="removeColour" />
    </>
  );
  return (
    <Panel name="palette" title="Palette" actions={actions}>
      <Swatches at={at} />
      <EntryEditor at={at} />
    </Panel>
  );
}
