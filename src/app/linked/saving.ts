import { Refusal } from '../../model/refusal.ts';
import { useDocument } from '../state/document.ts';
import { messageOf, notify } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { checkWritable } from '../state/transaction.ts';
import { downloadText } from './browser-home.ts';
import { homeOf } from './homes.ts';
import { inTurn } from './queue.ts';
import { needsSaving, updateFile, useLinked } from './store.ts';
import type { LinkedFile } from './types.ts';

const isDownload = ({ home, handle }: LinkedFile) => home === 'browser' && !handle;

/** Returns whether it was saved. If it was not, the user is told why and the edit stays. */
async function saveFile(file: LinkedFile): Promise<boolean> {
  try {
    if (file.clash) throw new Refusal('It changed on disk; first choose which version to keep.');
    if (file.readOnly && file.home !== 'server') throw new Refusal(file.readOnly);
    await (await homeOf(file.home)).save(file);
    updateFile(file.path, { saved: file.text });
    return true;
  } catch (error) {
    // The server's messages begin by naming the file, as this notice does.
    const cause = messageOf(error)
      .replace(/^Could not save .*?\. /, '')
      .replace(/\.?$/, '.');
    // Bytes that did not decode are gone from the text, so a copy of it would be damaged too.
    const action = file.text.includes('\ufffd')
      ? undefined
      : { label: 'Download', run: () => downloadText(file) };
    notify(`${file.path} was not saved. ${cause} Your edits are still here.`, {
      tone: 'problem',
      action,
    });
    return false;
  }
}

function saveWhere(wanted: (file: LinkedFile) => boolean): Promise<LinkedFile[]> {
  const save = async () => {
    const saved: LinkedFile[] = [];
    for (const file of useLinked.getState().files.values()) {
      if (needsSaving(file) && wanted(file) && (await saveFile(file))) saved.push(file);
    }
    return saved;
  };
  return inTurn(save, { blind: true });
}

/** Writes every file with unsaved edits, after the edits that are still on their way. */
export async function saveLinkedFiles(): Promise<void> {
  checkWritable('files');
  const saved = await saveWhere(() => true);
  if (useDocument.getState().unfinishedCode)
    notify('The unfinished code in the panel is not saved.');
  const names = (files: LinkedFile[]) => files.map(({ path }) => path).join(', ');
  const [downloaded, written] = [
    saved.filter(isDownload),
    saved.filter((file) => !isDownload(file)),
  ];
  if (written.length > 0) notify(`Wrote ${names(written)}.`);
  if (downloaded.length > 0)
    notify(`This browser cannot write in place, so it downloaded ${names(downloaded)}.`);
}

/** With “save as I paint” on, saves without being asked; so never as a download and never over a clash. */
export function saveAsPainted(): void {
  const wanted = (file: LinkedFile) => needsSaving(file) && !isDownload(file) && !file.clash;
  if (useLinked.getState().following) return;
  if (
    usePreferences.getState().saveAsIPaint &&
    [...useLinked.getState().files.values()].some(wanted)
  )
    void saveWhere(wanted);
}
