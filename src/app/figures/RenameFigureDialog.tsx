import { useState } from 'react';
import { renameFigure } from '../../model/figures.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { NameField } from '../dialogs/form-fields.tsx';
import { editProject } from '../state/transaction.ts';
import { selectedFigure } from './selection.ts';

export default function RenameFigureDialog() {
  const [figure] = useState(() => selectedFigure()!);
  const [name, setName] = useState(figure.name);
  const run = () =>
    editProject('rename figure', (project) => renameFigure(project, figure, name.trim()));
  return (
    <DialogFrame title="Rename figure" submit={{ label: 'Rename', run }}>
      <NameField name={name} onChange={setName} />
    </DialogFrame>
  );
}
