import type { ColourChange, Inks } from '../model/inks.ts';
import { sameData } from '../model/lists.ts';
import { Refusal } from '../model/refusal.ts';
import { asTyped, diffTexts, editKeepingLineEnds } from '../model/splice.ts';
import { fromText, toText } from '../model/text.ts';
import type { SpriteChange } from '../source/compare/changes.ts';
import { Review } from '../source/compare/review.ts';
import type { Revision } from '../source/compare/revisions.ts';
import { addSprite, type NewArt } from '../source/grow/add-sprite.ts';
import { choicesAfter } from '../source/grow/grouping.ts';
import { removeSprite } from '../source/grow/remove.ts';
import { leftAloneOfVariant, type Renamed, renameSprite } from '../source/grow/rename.ts';
import {
  type Addition,
  type NeighbourUse,
  wire,
  type Wiring,
  wiringOf,
} from '../source/grow/wiring.ts';
import type { Texts } from '../source/merge/code.ts';
import { type Merge, mergeFiles } from '../source/merge/merge.ts';
import { idOf } from '../source/merge/pairing.ts';
import type { Answers } from '../source/merge/questions.ts';
import { picturesOf } from '../source/patch/picture.ts';
import { countSyntaxErrors } from '../source/parsing/errors.ts';
import { writeFix } from '../source/write/fixes.ts';
import { type KeyOf, reachOf } from '../source/write/reach.ts';
import { writeSprite } from '../source/write/write.ts';
import { carryOut } from './carrying-out.ts';
import type { ColourReach, FileChange, LinkedProblem, Notes } from './files.ts';
import { type Following, followingChoices, heirsOf, readingWith } from './following-choices.ts';
import { additionsNow, followNotes, notesAfterEdit } from './following-notes.ts';
import { inksOfFiles, writeColours } from './inks.ts';
import type { Intent } from './intent.ts';
import { withSettings } from './preview-settings.ts';
import { Shelf } from './shelf.ts';

export { artFor } from './linked-art.ts';

/** Changes of text, and the id that their sprite has once they are made. */
interface Grown {
  readonly changes: FileChange[];
  readonly spriteId: string;
}

export interface Wired extends Wiring {
  readonly addition: Addition;
}

/** Turns edits of the sprites that were read into changes of text. */
export class Library extends Shelf {
  private changesFor(texts: ReadonlyMap<string, string>): FileChange[] {
    return [...texts].map(([path, text]) => {
      const file = this.files.get(path)!;
      if (file.readOnly && file.text.includes('\ufffd'))
        throw new Refusal(`${path}: ${file.readOnly}`);
      return { path, text: diffTexts(file.text, text) };
    });
  }

  /** The changes that carry out an edit of a sprite. */
  edit(spriteId: string, intent: Intent): FileChange[] {
    const { path, sprite, settings: own } = this.find(spriteId);
    const edited = carryOut(intent, toText(fromText(withSettings(sprite, own))));
    const texts = writeSprite(this.sources, path, sprite, edited);

    const before = this.sources.readingOf(path);
    const readHeirs = () => heirsOf(before, readingWith(this.sources, texts, path));
    const notes = notesAfterEdit(this.files.get(path)!.notes, before, sprite, edited, readHeirs);
    const choices = choicesAfter(this.sources, path, sprite, edited, texts);
    return [
      ...this.changesFor(texts),
      ...this.noting(path, choices ? { ...notes, choices } : notes),
    ];
  }

  /** What becomes of a file's sprites and notes with these texts. */
  private follow(sources: Following, path: string, texts: ReadonlyMap<string, string>) {
    const before = this.sources.readingOf(path);
    const heirs = heirsOf(before, readingWith(sources, texts, path));
    const notes = followNotes(this.files.get(path)!.notes, before, heirs);
    const choices = sources.choicesWith(texts);
    return { heirs, notes: choices ? { ...notes, choices } : notes };
  }

  private noting(path: string, after: Notes): FileChange[] {
    const before = this.files.get(path)!.notes;
    return sameData(before, after) ? [] : [{ path, notes: { before, after } }];
  }

  /** Adds a sprite that is written like the one with this id, with `art` or else the same pixels. */
  addLike(likeId: string, name: string, art?: NewArt): Grown & { readonly addition: Addition } {
    const { path, sprite } = this.find(likeId);
    const sources = followingChoices(this.sources, path, sprite);
    const added = addSprite(sources, path, sprite, name, art);
    const { heirs, notes } = this.follow(sources, path, added.changed);
    const like = (heirs.get(sprite.id) ?? sprite).id;
    const addition: Addition = { kind: 'sprite', path: added.path, sprite: added.sprite.id, like };
    const additions = [...(notes.additions ?? []), addition];
    return {
      changes: [...this.changesFor(added.changed), ...this.noting(path, { ...notes, additions })],
      spriteId: idOf(added),
      addition,
    };
  }

  rename(spriteId: string, name: string): Grown & Pick<Renamed, 'leftAlone'> {
    const { path, sprite } = this.find(spriteId);
    const sources = followingChoices(this.sources, path);
    const renamed = renameSprite(sources, path, sprite, name);
    const { notes } = this.follow(sources, path, renamed.changed);
    return {
      changes: [...this.changesFor(renamed.changed), ...this.noting(path, notes)],
      spriteId: idOf(renamed),
      leftAlone: renamed.leftAlone,
    };
  }

  leftAloneOfVariant(spriteId: string, at: number, name: string): Renamed['leftAlone'] {
    const { path, sprite } = this.find(spriteId);
    return leftAloneOfVariant(this.sources, path, sprite, at, name);
  }

  remove(spriteId: string): FileChange[] {
    const { path, sprite } = this.find(spriteId);
    const sources = followingChoices(this.sources, path);
    const texts = removeSprite(sources, path, sprite);
    return [
      ...this.changesFor(texts),
      ...this.noting(path, this.follow(sources, path, texts).notes),
    ];
  }

  /** What was added to a sprite, and whether the game draws it. Undefined while the files are being read. */
  wiringsOf(spriteId: string): Wired[] | undefined {
    if (this.tracing) return undefined;
    const found = this.listing.get(spriteId) ?? this.listing.get(this.spriteFor(spriteId) ?? '');
    if (!found) return [];
    const { path, sprite } = found;
    const own = additionsNow(this.files.get(path)!.notes, this.sources.readingOf(path)).filter(
      (addition) => addition.sprite === sprite.id,
    );
    const isBlank = picturesOf(sprite.text)
      .flat(2)
      .every((key) => !key);
    const message = `${sprite.text.name} is still blank. Once it is painted, Gridling looks for the game to draw it.`;
    const lastFrame = own.findLast(({ kind }) => kind === 'frame');
    return own
      .filter((addition) => addition.kind !== 'frame' || addition === lastFrame)
      .map((addition) => ({ addition, ...this.wiringOf(addition) }))
      .map((wired) => (wired.state === 'unknown' && isBlank ? { ...wired, message } : wired));
  }

  /** Stops following what was added to a sprite. */
  forgetAdditions(spriteId: string): FileChange[] {
    const { path, sprite } = this.find(spriteId);
    const { notes } = this.files.get(path)!;
    const all = additionsNow(notes, this.sources.readingOf(path));
    return this.noting(path, {
      ...notes,
      additions: all.filter((one) => one.sprite !== sprite.id),
    });
  }

  /** Ask once the addition is in the files. */
  wiringOf(addition: Addition): Wiring {
    return wiringOf(this.sources, addition);
  }

  wire(addition: Addition, use: NeighbourUse): FileChange[] {
    return this.changesFor(wire(this.sources, addition, use));
  }

  /** Undefined if the sprite has gone. */
  reachOf(spriteId: string, wanted: KeyOf): ColourReach | undefined {
    const found = this.listing.get(spriteId)?.sprite;
    if (!found) return undefined;
    const listed = this.listing.all.filter(({ sprite }) => sprite === found || !sprite.doubtful);
    const reach = reachOf(this.sources, listed, found, wanted);
    const reached = reach.reached.map((each) => ({ spriteId: idOf(each), variant: each.variant }));
    return { ...reach, reached };
  }

  inks(): Inks {
    const sure = this.listing.all.filter(({ sprite }) => !sprite.doubtful);
    return inksOfFiles(this.sources, sure);
  }

  /** Changes colours of any number of sprites, each where it is defined. */
  recolour(changes: readonly ColourChange[]): FileChange[] {
    return this.changesFor(writeColours(this.sources, changes, (id) => this.find(id)));
  }

  fix(problem: LinkedProblem): FileChange[] {
    const { path, sprite } = this.find(problem.spriteId);
    return this.changesFor(writeFix(this.sources, path, sprite, problem));
  }

  /** Takes what was typed into a file, with LF line ends, unless it is half finished. */
  retype(path: string, typed: string, base: string): FileChange[] {
    const old = this.sources.textOf(path);
    if (asTyped(old) !== base) throw new Refusal('The file changed as you typed.');
    const text = editKeepingLineEnds(old, typed);
    const texts = new Map([[path, text]]);
    const errors = this.sources.isStroke(texts) ? 0 : countSyntaxErrors({ path, text });
    if (errors > 0 && errors > countSyntaxErrors({ path, text: old }))
      throw new Refusal('The code is unfinished.');
    if (
      !this.sources
        .readWith(texts, path)
        .some((file) => file.path === path && file.sprites.length > 0)
    ) {
      throw new Refusal('The code has no sprite left in it.');
    }
    return text === old ? [] : this.changesFor(texts);
  }

  /** How the sprites differ from those that the files would hold with these texts. */
  changesSince(base: Revision): SpriteChange[] {
    const changes = new Review(this.sources, base).changes;
    return changes.filter(({ sprite }) => !this.files.get(sprite.path)?.importedOnly);
  }

  /** Takes back one of those changes, and leaves all the others. */
  discard(base: Revision, id: string, kind: SpriteChange['kind']) {
    const { texts, remark } = new Review(this.sources, base).discard(id, kind);
    const notes = [...texts.keys()].flatMap((path) =>
      this.noting(path, this.follow(followingChoices(this.sources, path), path, texts).notes),
    );
    return { changes: [...this.changesFor(texts), ...notes], remark };
  }

  merge(files: ReadonlyMap<string, Texts>, answers: Answers): Merge {
    return mergeFiles(this.sources, files, answers);
  }
}
