import { allSteps, keepSteps } from '../../model/history.ts';
import { type Step, useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { until } from '../state/until.ts';
import { inTurn } from './queue.ts';
import { fileAt, isEdited, putFiles, updateFile } from './store.ts';
import type { FileOnDisk } from './types.ts';

/**
 * Forgets the undo steps of files whose text has been replaced, and returns whether there were any.
 * A step that also touched another file takes that file's steps with it, as they no longer line up.
 */
export function dropSteps(paths: readonly string[]): boolean {
  const { history } = useDocument.getState();
  const steps = allSteps(history);
  const lost = new Set(paths);
  const touches = (step: Step, path: string) => step.files?.some((file) => file.path === path);
  const dropped = new Set<Step>();
  for (const path of lost) {
    for (const step of steps.filter((candidate) => touches(candidate, path))) {
      dropped.add(step);
      step.files?.forEach((file) => lost.add(file.path));
    }
  }
  if (dropped.size > 0)
    useDocument.setState({ history: keepSteps(history, (step) => !dropped.has(step)) });
  return dropped.size > 0;
}

/** Follows a file's text on disk, or its deletion. Under unsaved edits both are kept, as a clash. */
export function followDisk(path: string, disk: string | undefined): void {
  const file = fileAt(path);
  if (!file) return;
  if (disk === undefined && file.saved === '' && isEdited(file)) return;
  if (disk === file.saved || disk === file.text) {
    if (file.clash || disk !== file.saved) updateFile(path, { saved: disk, clash: undefined });
  } else if (isEdited(file)) {
    updateFile(path, { clash: { disk } });
  } else {
    if (disk === undefined) putFiles([], [path]);
    else updateFile(path, { text: disk, saved: disk, clash: undefined });
    if (dropSteps([path])) notify(`${path} changed on disk, so its undo steps are gone.`);
  }
}

/** The same for a file that has just been read, which may have become read-only or ceased to be. */
export function followFile(path: string, file: FileOnDisk | undefined): void {
  if (file && file.readOnly !== fileAt(path)?.readOnly)
    updateFile(path, { readOnly: file.readOnly });
  followDisk(path, file?.text);
}

/** Takes in news from the disk in its turn. A stroke in progress ends first, on the pixels that it began on. */
export async function afterGesture(follow: () => unknown): Promise<void> {
  await until(useDocument, ({ gesture }) => !gesture);
  await inTurn(follow, { blind: true });
}
