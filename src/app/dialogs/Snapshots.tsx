import { useEffect, useState } from 'react';
import { closeDialog } from '../state/dialog.ts';
import { report } from '../state/notices.ts';
import { openAsNew } from '../storage/projects.ts';
import { restored, when } from '../storage/recovery.ts';
import { listSnapshots, type SnapshotKey } from '../storage/snapshots.ts';
import { Button } from '../ui/Button.tsx';
import { Select } from '../ui/fields.tsx';

export function Snapshots({ projectId }: { projectId: string }) {
  const [keys, setKeys] = useState<readonly SnapshotKey[]>([]);
  const [chosen, setChosen] = useState<SnapshotKey>();
  useEffect(() => void listSnapshots(projectId).then(setKeys, report), [projectId]);
  const key = chosen ?? keys[0];
  if (!key) return null;
  return (
    <div className="labelled">
      <span>Snapshots</span>
      <Select
        label="Snapshot"
        value={key}
        options={keys.map((one) => [one, when.format(one[1])])}
        onChange={setChosen}
      />
      <Button
        look="plain"
        onPress={() => void restored(key).then(openAsNew).then(closeDialog, report)}
      >
        Open a copy
      </Button>
    </div>
  );
}
