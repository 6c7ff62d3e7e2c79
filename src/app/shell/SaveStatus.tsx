import { useAutosave } from '../storage/autosave.ts';
import { useDocument } from '../state/document.ts';

function useStatus(): string {
  const { stored, failure } = useAutosave();
  return useDocument(({ following, project, gesture }) => {
    if (following) return 'Read-only';
    if (stored?.project !== project) return failure ? 'Not stored' : 'Saving…';
    return gesture ? 'Editing…' : 'Saved';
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
