import { HardDriveDownload } from 'lucide-react';
import { needsSaving } from '../../workspace/files.ts';
import { runCommand } from '../core/commands/running.ts';
import { current, useDerived } from '../core/state/current.ts';
import { useDocument } from '../core/state/document.ts';
import { useLinked } from '../core/state/linked.ts';
import { subscribeToEditor } from '../core/state/listening.ts';
import { usePreferences } from '../core/state/preferences.ts';
import { unfinishedGrid, useUnfinished } from '../core/state/unfinished.ts';
import { isStored, useAutosave } from '../core/storage/autosave.ts';
import { useMayEvict } from '../core/storage/only-copy.ts';
import { PROJECT_COMMANDS } from '../features/projects/commands.ts';
import { Button } from '../ui/Button.tsx';

function statusOfFiles(): string {
  const { files, waiting, stalled, unkept, keepFailure } = useLinked.getState();
  const isTypingAtRisk = useUnfinished.getState().unstored.size > 0;
  if (keepFailure || (stalled && waiting > 0) || isTypingAtRisk) return 'Not stored';
  if (waiting > 0 || unkept) return 'Editing…';
  const at = current();
  const isUnfinished = at !== undefined && unfinishedGrid(at.spriteId) !== undefined;
  return isUnfinished || [...files.values()].some((file) => needsSaving(file) || file.unfinished)
    ? 'Edited'
    : 'Saved';
}

function statusNow(): string {
  const { following, gesture, unfinishedCode } = useDocument.getState();
  if (following) return statusOfFiles() === 'Not stored' ? 'Not stored' : 'Read-only';
  if (!isStored()) return useAutosave.getState().failure ? 'Not stored' : 'Saving…';
  return gesture || unfinishedCode ? 'Editing…' : statusOfFiles();
}

function OnlyCopy() {
  const onlyCopy = useDerived(() =>
    usePreferences.getState().unfiled.includes(useDocument.getState().project.id),
  );
  const risk = useMayEvict() ? ', and it may clear it' : '';
  return (
    <span className="only-copy">
      {onlyCopy && (
        <Button
          label={`Only this browser has your latest work${risk}. Download the project file`}
          icon={HardDriveDownload}
          preventFocusOnPress
          onPress={() => void runCommand(PROJECT_COMMANDS.saveProject)}
        />
      )}
    </span>
  );
}

/** Written straight to the page, since it changes three times in every stroke. */
function followStatus(label: HTMLElement): () => void {
  const words = label.appendChild(new Text());
  function write(): void {
    const status = statusNow();
    if (words.data !== status) words.data = label.dataset.status = status;
  }
  write();
  const stops = [subscribeToEditor, useAutosave.subscribe, useUnfinished.subscribe].map(
    (subscribe) => subscribe(write),
  );
  return () => {
    stops.forEach((stop) => stop());
    words.remove();
  };
}

export const SaveStatus = () => (
  <>
    <OnlyCopy />
    <span ref={followStatus} role="status" className="save-status" />
  </>
);
