import { keepSteps } from '../../model/history.ts';
import { create } from 'zustand';
import { newId } from '../../model/names.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Project } from '../../model/types.ts';
import { useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { cancelGesture, commitGesture } from '../state/transaction.ts';
import { loadProject, saveProject, StaleWrite, type Stored } from './database.ts';
import { claimWriter, type WriterLock } from './writer-lock.ts';

export interface Autosave {
  /** The open project as this tab last read or wrote it. */
  readonly stored?: Stored;
  /** Why the last save failed. */
  readonly failure?: string;
}

export const useAutosave = create<Autosave>(() => ({}));

const isStored = (): boolean =>
  useAutosave.getState().stored?.project === useDocument.getState().project;

const RETRY_MILLISECONDS = 2000;

/** Linked files stay open when the project changes, and so do their undo steps. */
const fileSteps = () =>
  keepSteps(useDocument.getState().history, ({ files }) => files !== undefined);

const saves = new BroadcastChannel('gridling saves');
let lock: WriterLock | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Storage work runs one job at a time, so none sees another half done. */
function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(job);
  queue = result.catch(() => undefined);
  return result;
}

function noteFailure(error: unknown): void {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  useAutosave.setState({ failure: name === 'QuotaExceededError' ? 'storage is full' : message });
}

function claim(id: string): Promise<void> {
  lock?.release();
  return new Promise((settled) => {
    lock = claimWriter(id, (held) => {
      if (!held) {
        cancelGesture();
        useDocument.setState({ following: true });
      }
      void enqueue(async () => {
        // A new writer first catches up, or its next save would be based on an old revision.
        await catchUp().catch(noteFailure);
        if (useDocument.getState().project.id === id) useDocument.setState({ following: !held });
        await save();
      }).finally(settled);
    });
  });
}

/** This tab has work that the stored project has moved on without. Both are kept. */
function keepAsCopy(): void {
  const { project } = useDocument.getState();
  const copy = { ...project, id: newId(), name: `${project.name} (copy)` };
  useAutosave.setState({ stored: undefined });
  useDocument.setState({ project: copy, history: fileSteps(), following: false });
  notify(`Another tab changed ${project.name}, so your work goes on as ${copy.name}.`, {
    tone: 'problem',
  });
  void claim(copy.id);
}

async function save(): Promise<void> {
  const { project, following } = useDocument.getState();
  if (isStored() || following) return;
  try {
    const stored = await saveProject(project, useAutosave.getState().stored);
    useAutosave.setState({ stored, failure: undefined });
    saves.postMessage(project.id);
  } catch (error) {
    if (error instanceof StaleWrite) keepAsCopy();
    else {
      noteFailure(error);
      clearTimeout(retry);
      retry = setTimeout(() => void enqueue(save), RETRY_MILLISECONDS);
    }
  }
}

/** Shows what other tabs have stored. */
async function catchUp(): Promise<void> {
  const latest = await loadProject(useDocument.getState().project.id);
  const { stored } = useAutosave.getState();
  if (!latest || latest.revision === stored?.revision) return;
  if (stored && !isStored()) return keepAsCopy();
  cancelGesture();
  useAutosave.setState({ stored: latest });
  useDocument.setState({ project: latest.project, history: fileSteps() });
}

/** Makes a project the open one. Refuses while the one it would replace is not stored. */
export async function switchTo(project: Project, stored?: Stored): Promise<void> {
  commitGesture();
  await enqueue(async () => {
    const old = useDocument.getState();
    if (old.ready) await save();
    if (!isStored() && old.history.undo) {
      throw new Refusal(
        `${old.project.name} could not be stored in this browser, so it stays open. Save it to a file, then reload.`,
      );
    }
    useAutosave.setState({ stored });
    useDocument.setState({ project, history: fileSteps(), following: false });
  });
  await claim(project.id);
  useDocument.setState({ ready: true });
}

export const editHere = (): void => lock?.steal();

export function startAutosave(): void {
  useDocument.subscribe((now, before) => {
    if (now.project !== before.project && now.project.id === before.project.id) void enqueue(save);
  });
  saves.addEventListener('message', ({ data }) => {
    if (data === useDocument.getState().project.id) enqueue(catchUp).catch(noteFailure);
  });
  addEventListener('beforeunload', (event) => {
    const { history, unfinishedCode } = useDocument.getState();
    if (unfinishedCode || (!isStored() && history.undo)) event.preventDefault();
  });
}
