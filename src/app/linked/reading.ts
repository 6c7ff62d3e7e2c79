import type { Project } from '../../model/types.ts';
import { useDocument } from '../state/document.ts';
import { focusOn, useView } from '../state/view.ts';
import { inWorker } from '../workers/jobs.ts';
import type { LibraryFile } from './library.ts';
import { type Linked, useLinked } from './store.ts';
import type { LinkedFile } from './types.ts';

/** The files as the worker has them. */
let sent: ReadonlyMap<string, LinkedFile> = new Map();

const forWorker = ({ handle: _handle, clash: _clash, ...file }: LinkedFile): LibraryFile => file;

/** A sprite that is renamed or regrouped has a new id. The selection stays at its place in the file. */
function keepFocus(old: Linked, now: Linked): void {
  const { spriteId = '' } = useView.getState().focus;
  const path = old.sprites.get(spriteId)?.link.path ?? '';
  const idsIn = ({ contents }: Linked) => [...(contents.get(path)?.lines.keys() ?? [])];
  const [before, after] = [idsIn(old), idsIn(now)];
  const place = before.indexOf(spriteId);
  if (place >= 0 && after.length > 0 && !after.includes(spriteId))
    focusOn({ spriteId: after[place] ?? after.at(-1) });
}

/** Reads the files that have changed, in the worker. Sprites that read as before stay the same objects. */
export async function readChangedFiles(): Promise<void> {
  const { files } = useLinked.getState();
  if (files === sent) return;
  const changed = [...files.values()].filter((file) => file !== sent.get(file.path));
  const removed = [...sent.keys()].filter((path) => !files.has(path));
  if (changed.length + removed.length === 0) return void (sent = files);
  // A file that comes with unsaved edits is read as saved first, to learn which sprites they touch.
  const arriving = changed.filter(({ path, text, saved }) => !sent.has(path) && text !== saved);
  const rounds =
    arriving.length > 0
      ? [changed.map((file) => ({ ...file, text: file.saved })), changed]
      : [changed];

  const old = useLinked.getState();
  const [contents, known] = [new Map(old.contents), new Map(old.sprites)];
  for (const round of rounds) {
    const update = await inWorker((jobs) => jobs.library.sync(round.map(forWorker), removed));
    for (const file of update.contents) contents.set(file.path, file);
    for (const linked of update.sprites) known.set(linked.sprite.id, linked);
  }
  sent = files;
  for (const path of removed) contents.delete(path);
  const ids = [...files.keys()].flatMap((path) => [...(contents.get(path)?.lines.keys() ?? [])]);
  useLinked.setState({ contents, sprites: new Map(ids.map((id) => [id, known.get(id)!])) });
  keepFocus(old, useLinked.getState());
}

export const isRead = (): boolean => useLinked.getState().files === sent;

/** The linked sprites as last read, in the shape that edits work on. */
export function linkedProject(): Project {
  const all = [...useLinked.getState().sprites.values()];
  return {
    ...useDocument.getState().linked,
    sprites: all.map(({ sprite }) => sprite),
    palettes: all.map(({ palette }) => palette),
  };
}
