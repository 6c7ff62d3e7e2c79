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

export function SaveStatus() {
  const status = useStatus();
  return (
    <span role="status" className="save-status" data-status={status}>
      {status}
    </span>
  );
}
