import { renameCurrentSprite } from '../actions/sprites.ts';
import { RenameDialog } from '../dialogs/RenameDialog.tsx';
import { current } from '../state/current.ts';

export default function RenameSpriteDialog() {
  return (
    <RenameDialog
      title="Rename sprite"
      oldName={current()?.sprite.name}
      onRename={renameCurrentSprite}
    />
  );
}
