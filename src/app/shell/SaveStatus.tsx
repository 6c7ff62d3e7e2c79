import { HardDriveDownload } from 'lucide-react';
import { COMMANDS, runCommand } from '../commands/table.ts';
import { useDerived } from '../state/current.ts';
import { usePreferences } from '../state/preferences.ts';
import { Button } from '../ui/Button.tsx';
import { needsSaving, useLinked } from '../linked/store.ts';
import { useAutosave } from '../storage/autosave.ts';
import { useDocument } from '../state/document.ts';

function useStatus(): string {
  const { stored, failure } = useAutosave();
  const ofFiles = useLinked(({ files, waiting, unkept, keepFailure }) => {
    if (keepFailure) return 'Not stored';
    if (waiting > 0 || unkept) return 'Editing…';
    return [...files.values()].some(needsSaving) ? 'Edited' : 'Saved';
  });
  return useDocument(({ following, project, gesture, unfinishedCode }) => {
    if (following) return ofFiles === 'Not stored' ? ofFiles : 'Read-only';
    if (stored?.project !== project) return failure ? 'Not stored' : 'Saving…';
    return gesture || unfinishedCode ? 'Editing…' : ofFiles;
  });
}

function OnlyCopy() {
  const onlyCopy = useDerived(() =>
    usePreferences.getState().unfiled.includes(useDocument.getState().project.id),
  );
  return (
    <span className="only-copy">
      {onlyCopy && (
        <Button
          label="Only this browser has your latest work. Download the project file"
          icon={HardDriveDownload}
          preventFocusOnPress
          onPress={() => void runCommand(COMMANDS.saveProject)}
        />
      )}
    </span>
  );
}

function Status() {
  const status = useStatus();
  return (
    <span role="status" className="save-status" data-status={status}>
      {status}
    </span>
  );
}

export const SaveStatus = () => (
  <>
    <OnlyCopy />
    <Status />
  </>
);
