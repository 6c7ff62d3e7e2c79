import type { Choices } from '../choices.ts';
import type { FrameEdit } from '../encodings/encoding.ts';
import type { Cells } from '../find/grids.ts';
import type { Swatch } from '../find/palettes.ts';
import type { Guest } from '../interpret/guest.ts';
import type { CellsOrigin, ImageRules, PaletteOrigin, Slot, Span } from '../origin.ts';
import type { Patch } from '../patch/patch.ts';
import type { KeyGrid, Offset } from '../patch/picture.ts';
import type { FoundSprite } from '../reading.ts';

/** A way of keeping pictures whose own rules say what they are, so that little is traced or guessed. */
export interface Notation {
  /**
   * Is given a set's files once, and returns a function from one of them to the others that have a
   * say in it, such as by drawing its images. That function must not go through the whole set.
   */
  related?(files: readonly NotedFile[]): (file: NotedFile) => readonly NotedFile[];
  /** Depends on nothing but its arguments. */
  read?(file: NotedFile, related: readonly NotedFile[], choices?: Choices): Statement;
  /** The language that its files are in, for the interpreter to run. */
  readonly guest?: Guest;
  /** Takes over an edit of one of its images. Without it, the palette and the pixels are written. */
  write?(edit: ImageEdit, usual: UsualWriting): void;
}

/** It stays the same object for as long as its text does, so work on it can be kept in a `WeakMap`. */
export interface NotedFile {
  readonly path: string;
  readonly text: string;
  /** With spaces for a BOM, Markdown, line numbers and the other side of a conflict. Offsets hold. */
  readonly code: string;
}

export interface Statement {
  readonly images: readonly StatedImage[];
  /** Where no other sprite is looked for. The images' own frames need not be named. */
  readonly covers: 'all' | readonly Span[];
  readonly notes?: readonly string[];
  readonly omissions?: readonly Omission[];
}

/** Why something that the file holds is not listed. It is both a note and a problem. */
export interface Omission {
  readonly at: number;
  /** Whole sentences that make sense without the place. */
  readonly message: string;
}

export interface StatedImage {
  readonly name: string;
  /** Unchanged by edits. It is the name by default, and repeats are numbered. Its first frame has it too. */
  readonly id?: string;
  readonly frames: readonly StatedFrame[];
  /** By token, in order. A null colour is transparent, and erasing writes such a token. */
  readonly colours: ReadonlyMap<string, Swatch>;
  /** Where the colours are written, unless they are built in. */
  readonly palette?: Pick<PaletteOrigin, 'form' | 'container'>;
  /** `stated` by default. */
  readonly basis?: 'stated' | 'likely' | 'chosen';
  readonly because?: Span;
  readonly doubtful?: boolean;
  readonly rules: ImageRules;
  /** Plain data that comes back to `write`, as `found.origin.notation.memo`. */
  readonly memo?: unknown;
}

export interface StatedFrame extends Slot {
  /** `id`, `id[1]`, `id[2]` and so on by default. */
  readonly id?: string;
  /** The token of each pixel. */
  readonly rows: readonly Cells[];
  readonly definition: Span;
  readonly cells: CellsOrigin;
}

/** What is asked of an image. Whatever goes into the patch is read again, and refused unless it gives that. */
export interface ImageEdit {
  readonly patch: Patch;
  readonly found: FoundSprite;
  readonly palette: FoundSprite['text']['palette'];
  /** All its frames as they are to be. */
  readonly pictures: readonly KeyGrid[];
  /** The frames that stay, with what they show now. */
  readonly kept: readonly FrameEdit[];
  readonly isResized: boolean;
  readonly offset: Offset;
  /** The token of a key, or of '', transparent. */
  tokenOf(key: string): string;
  /** Gives a key, or '', the token that its cells are to hold. */
  setToken(key: string, token: string): void;
}

/** The steps that other sprites take, in their order. */
export interface UsualWriting {
  /** Respells each changed colour's `literal`, and adds new ones to a table or list. */
  palette(): void;
  /** Through the frames' encodings, for all that are kept or for those given. */
  pixels(frames?: readonly FrameEdit[]): void;
  /** Adds, removes and moves the members of a list of frames. */
  frames(): void;
}
