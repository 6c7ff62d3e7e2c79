import { useState } from 'react';
import { renameCurrentLayer } from '../actions/layers.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { NameField } from '../dialogs/form-fields.tsx';
import { current } from '../state/current.ts';

export default function RenameLayerDialog() {
  const at = current();
  const [name, setName] = useState(at?.sprite.layers[at.layer]?.name ?? '');
  return (
    <DialogFrame
      title="Rename layer"
      submit={{ label: 'Rename', run: () => renameCurrentLayer(name.trim()) }}
    >
      <NameField name={name} onChange={setName} />
    </DialogFrame>
  );
}
