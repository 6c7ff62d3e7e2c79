import { useState } from 'react';
import { renameSprite } from '../../model/project.ts';
import { current } from '../state/current.ts';
import { commit } from '../state/transaction.ts';
import { DialogFrame } from './DialogFrame.tsx';
import { NameField } from './form-fields.tsx';

export default function RenameSpriteDialog() {
  const [name, setName] = useState(() => current()?.sprite.name ?? '');
  const run = () =>
    commit({
      label: 'rename sprite',
      apply: (project, at) => renameSprite(project, at.spriteId, name.trim()),
    });
  return (
    <DialogFrame title="Rename sprite" submit={{ label: 'Rename', run }}>
      <NameField name={name} onChange={setName} />
    </DialogFrame>
  );
}
