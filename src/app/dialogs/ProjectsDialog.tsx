import { Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Refusal } from '../../model/refusal.ts';
import { closeDialog } from '../state/dialog.ts';
import { useDocument } from '../state/document.ts';
import { notify, report } from '../state/notices.ts';
import { editProject } from '../state/transaction.ts';
import { deleteProject, listProjects, loadProject, saveProject } from '../storage/database.ts';
import { openStored } from '../storage/projects.ts';
import { when } from '../storage/recovery.ts';
import { holdSnapshots } from '../storage/snapshots.ts';
import { hasWriter } from '../storage/writer-lock.ts';
import { Button } from '../ui/Button.tsx';
import { Labelled, TextField } from '../ui/fields.tsx';
import { counted } from '../ui/wording.ts';
import { DialogFrame } from './DialogFrame.tsx';
import { Snapshots } from './Snapshots.tsx';

async function deleteUndoably(id: string): Promise<void> {
  if (await hasWriter(id))
    throw new Refusal('That project is open in another tab. Close it there first.');
  // A project that cannot be read cannot be brought back either, so it is not deleted.
  const stored = await loadProject(id).catch(() => {
    throw new Refusal('That project cannot be read, so it is left as it is.');
  });
  const restoreSnapshots = await holdSnapshots(id);
  await deleteProject(id);
  closeDialog();
  if (!stored) return;
  const run = () =>
    void saveProject(stored.project, undefined).then(restoreSnapshots).catch(report);
  notify(`Deleted ${stored.project.name}.`, {
    tone: 'problem',
    action: { label: 'Bring it back', run },
  });
}

export default function ProjectsDialog() {
  const open = useDocument((document) => document.project);
  const [records, setRecords] = useState<Awaited<ReturnType<typeof listProjects>>>([]);
  useEffect(() => void listProjects().then(setRecords, report), []);
  const others = records.filter(({ id }) => id !== open.id);
  const rename = (name: string) =>
    name.trim() && editProject('rename project', (project) => ({ ...project, name: name.trim() }));
  return (
    <DialogFrame title="Projects">
      <Labelled label="Open now">
        <TextField value={open.name} onCommit={rename} />
      </Labelled>
      <Snapshots projectId={open.id} />
      <ul className="projects">
        {others.map(({ id, name, sprites, savedAt }) => (
          <li key={id}>
            <Button onPress={() => void openStored({ id, name }).then(closeDialog, report)}>
              <span className="truncate">{name}</span>
              <span className="hint">
                {counted(sprites.length, 'sprite')} · {when.format(savedAt)}
              </span>
            </Button>
            <Button
              label={`Delete ${name}`}
              icon={Trash2}
              onPress={() => void deleteUndoably(id).catch(report)}
            />
          </li>
        ))}
      </ul>
      <p className="hint">
        Projects and their snapshots are only in this browser, and go if its site data is cleared.
        File, Save project file makes a copy to keep elsewhere.
      </p>
    </DialogFrame>
  );
}
