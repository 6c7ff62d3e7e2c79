import { sameData, sameItems } from '../model/lists.ts';
import { frameGrids } from '../model/sprite.ts';
import type { Sprite } from '../model/types.ts';
import type { Move } from '../source/merge/pairing.ts';
import type { Settling } from './early-edit.ts';
import type { LibraryFile, LinkedFile, LinkedSprite } from './files.ts';
import type { Host } from './host.ts';
import { sharedWith } from './sharing.ts';
import type { Update } from './shelf.ts';
import type { Linked } from './store.ts';

type Files = Linked['files'];
type Sprites = Linked['sprites'];

/** Past this many changed sprites, finding their unchanged parts costs more than it saves. */
const MOST_COMPARED = 16;

const forReader = ({
  path,
  text,
  saved,
  notes,
  readOnly,
  importedOnly,
}: LinkedFile): LibraryFile => ({
  path,
  text,
  saved,
  notes,
  readOnly,
  importedOnly,
});

const isProvisional = (sprites: Sprites) =>
  [...sprites.values()].some(({ link }) => link.isProvisional);

/** Whether it has another shape, or two of its frames have changed and one shows what the other did. */
function isRearranged(old: Sprite, now: Sprite): boolean {
  const shapeOf = ({ width, height, frames }: Sprite) => [width, height, frames.length];
  if (!sameData(shapeOf(old), shapeOf(now))) return true;
  const [before, after] = [frameGrids(old), frameGrids(now)];
  const isSame = (from: number, to: number) =>
    before[from]!.pixels.every((index, cell) => index === after[to]!.pixels[cell]);
  const changed = [...before.keys()].filter((at) => !isSame(at, at));
  return changed.some((from) => changed.some((to) => isSame(from, to)));
}

const movedTo = (id: string, moves: readonly Move[]) =>
  moves.find(({ from }) => from === id)?.to ?? id;

/** Keeps the reader up with the files, and the store up with the reader. */
export class Reading {
  readonly #host: Host;
  /** The files as the reader has them. */
  #sent: Files = new Map();
  #arrivals = 0;
  /** It has not finished with them. */
  #isTracing = false;
  /** The last reading that took the place of a provisional one. */
  #settling: { before: Sprites; after: Sprites; moves: readonly Move[] } = {
    before: new Map(),
    after: new Map(),
    moves: [],
  };
  /** Where sprites went, in each reading that moved any. */
  readonly #moves: (readonly Move[])[] = [];
  /** The sprites as last read, and those that the store shows in place of some of them. */
  #read: Sprites = new Map();
  #expected: readonly LinkedSprite[] = [];

  constructor(host: Host) {
    this.#host = host;
  }

  get isDone(): boolean {
    return this.#host.store.getState().files === this.#sent && !this.#isTracing;
  }

  /** The reader is a new one, and has no files. */
  startAgain(): void {
    this.#sent = new Map();
    this.#isTracing = false;
  }

  /** How a sprite read just before it settled and just after, when it may have another id. */
  settling(id: string): Settling {
    const { before, after, moves } = this.#settling;
    return { provisional: before.get(id), settled: after.get(id) ?? after.get(movedTo(id, moves)) };
  }

  /** Follows a sprite from now on. The disk may rename it, and give its id to another. */
  track(id: string): () => string {
    const seen = this.#moves.length;
    return () => this.#moves.slice(seen).reduce(movedTo, id);
  }

  /** Shows these in place of the sprites that were read. Of two with one id, the later is shown. */
  expect(sprites: readonly LinkedSprite[]): void {
    const old = this.#expected;
    if (sameItems(sprites, old)) return;
    this.#expected = sprites;
    this.#host.store.setState({ sprites: this.#shown() });
  }

  async finish(): Promise<void> {
    while (!this.isDone) await this.goOn();
  }

  /**
   * Hands over the files that have changed, or else lets their trace go on for a while. Returns
   * whether there is anything new to show.
   */
  async goOn(): Promise<boolean> {
    const { store, painter } = this.#host;
    const { files } = store.getState();
    const updates = await (files === this.#sent ? this.#settleSome() : this.#send(files));
    this.#sent = files;
    if (updates.length === 0) return false;
    this.#isTracing = !updates.at(-1)!.isSettled;
    // A stroke in progress ends on the pixels that it began on.
    if (painter?.isBusy() && this.#movesPixels(updates)) await painter.pause();
    this.#publish(files, updates);
    return true;
  }

  #movesPixels(updates: readonly Update[]): boolean {
    const shown = this.#host.store.getState().sprites;
    const differs = ({ sprite }: LinkedSprite) =>
      isRearranged(shown.get(sprite.id)?.sprite ?? sprite, sprite);
    return (
      isProvisional(this.#read) ||
      updates.some(({ moves, sprites }) => moves.length > 0 || sprites.some(differs))
    );
  }

  #isSent(file: LinkedFile): boolean {
    const old = this.#sent.get(file.path);
    return old === file || (old !== undefined && sameData(forReader(old), forReader(file)));
  }

  async #send(files: Files): Promise<Update[]> {
    const changed = [...files.values()].filter((file) => !this.#isSent(file));
    const removed = [...this.#sent.keys()].filter((path) => !files.has(path));
    if (changed.length + removed.length === 0) return [];
    const { arrivals } = this.#host.store.getState();
    const isArrival = arrivals !== this.#arrivals;
    this.#arrivals = arrivals;
    const sync = (some: LinkedFile[], patience?: number) =>
      this.#host.ask<Update>(async (reader) => {
        await reader.load(some.map(({ path, text }) => [path, text]));
        return reader.sync(some.map(forReader), removed, patience, isArrival);
      });
    if (changed.every(({ path, text, saved }) => this.#sent.has(path) || text === saved))
      return [await sync(changed)];
    // A file that comes with unsaved edits is read as saved first, to learn which sprites they touch.
    const asSaved = changed.map((file) => ({ ...file, text: file.saved }));
    return [await sync(asSaved, Infinity), await sync(changed, Infinity)];
  }

  async #settleSome(): Promise<Update[]> {
    const update = await this.#host.ask((reader) => reader.settle());
    return update ? [update] : [];
  }

  #shown(): Sprites {
    const shown = new Map(this.#read);
    for (const expected of this.#expected) {
      const { link } = this.#read.get(expected.sprite.id) ?? {};
      // A picture that was drawn on a provisional one is provisional too.
      if (link)
        shown.set(
          expected.sprite.id,
          expected.link.isProvisional ? expected : { ...expected, link },
        );
    }
    return shown;
  }

  /** Sprites that read as before stay the same objects. */
  #publish(files: Files, updates: readonly Update[]): void {
    const { store, onRead } = this.#host;
    const old = store.getState();
    const [contents, known] = [new Map(old.contents), new Map(this.#read)];
    for (const update of updates) {
      for (const file of update.contents) contents.set(file.path, file);
      const shown = update.sprites.length <= MOST_COMPARED ? old.sprites : undefined;
      for (const linked of update.sprites)
        known.set(linked.sprite.id, sharedWith(shown?.get(linked.sprite.id), linked));
    }
    for (const path of contents.keys()) if (!files.has(path)) contents.delete(path);
    const ids = [...files.keys()].flatMap((path) => [...(contents.get(path)?.lines.keys() ?? [])]);
    const moves = updates.flatMap((update) => update.moves);
    const [before, after] = [this.#read, new Map(ids.map((id) => [id, known.get(id)!]))];
    if (isProvisional(before)) this.#settling = { before, after, moves };
    if (moves.length > 0) this.#moves.push(moves);
    this.#read = after;
    const marked = [
      ...Array.from(old.unseen, (id) => movedTo(id, moves)),
      ...updates.flatMap(({ arrived }) => arrived),
    ].filter((id) => after.has(id));
    const unseen = sameData(marked, [...old.unseen]) ? old.unseen : new Set(marked);
    store.setState({ contents, sprites: this.#shown(), unseen });
    onRead?.(old, moves);
  }
}
