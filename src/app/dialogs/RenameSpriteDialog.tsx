import { renameCurrentSprite } from '../actions/sprites.ts';
import { current } from '../state/current.ts';
import { RenameDialog } from './RenameDialog.tsx';

export default function RenameSpriteDialog() {
  return (
    <RenameDialog
      title="Rename sprite"
      oldName={current()?.sprite.name}
      onRename={renameCurrentSprite}
    />
  );
}
