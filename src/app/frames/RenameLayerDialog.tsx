import { renameCurrentLayer } from '../actions/layers.ts';
import { RenameDialog } from '../dialogs/RenameDialog.tsx';
import { current } from '../state/current.ts';

export default function RenameLayerDialog() {
  const at = current();
  return (
    <RenameDialog
      title="Rename layer"
      oldName={at?.sprite.layers[at.layer]?.name}
      onRename={renameCurrentLayer}
    />
  );
}
