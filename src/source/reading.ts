import type { SpriteText } from '../model/text.ts';
import type { Look } from '../model/types.ts';
import type { Choices } from './choices.ts';
import type { SpriteOrigin } from './origin.ts';

export interface SourceFile {
  /** With forward slashes. Without a known extension, the language is told from the text. */
  readonly path: string;
  readonly text: string;
  readonly choices?: Choices;
}

/**
 * How a sprite's colours and size are known: from the user's own correction, from the drawing code,
 * from its format or the object that it stands in, from a palette that merely fits, or not at all.
 */
export type Basis = 'chosen' | 'traced' | 'stated' | 'likely' | 'none';

export interface FoundSprite {
  /** Distinct in its file, and unchanged by edits to pixels. */
  readonly id: string;
  /** Its id in version 0.1, where that cannot be told from the present one. So too for a frame. */
  readonly formerId?: string;
  /** Rows are as drawn: joined, mirrored and padded. `fromText` accepts it. */
  readonly text: SpriteText;
  readonly basis: Basis;
  /** The place in the code that shows it. */
  readonly because?: { readonly path: string; readonly line: number };
  /** The outline and flash that the game's code adds. */
  readonly finish?: Pick<Partial<Look>, 'outline' | 'flash'>;
  /** No palette was found, so the colours are stand-ins. */
  readonly paletteGuessed: boolean;
  /** It may be a level map or some other table. */
  readonly doubtful: boolean;
  readonly frames: readonly {
    readonly id: string;
    readonly formerId?: string;
    readonly line: number;
  }[];
  readonly origin: SpriteOrigin;
}

/** The key that stands for a token of the cells, where the two are known to differ. */
export const keyOfToken = ({ origin }: FoundSprite, token: string): string | undefined =>
  [...(origin.tokens ?? [])].find(([key, other]) => key !== '' && other === token)?.[0];

export interface FileProblem {
  /** From 1, as are `column` and the row number in `message`. */
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Problem extends FileProblem {
  readonly kind: 'short-row' | 'no-colour' | 'short-string' | 'raw-backslash' | 'engine-trap';
  /** The sprite's id. */
  readonly sprite: string;
  /** From 0, as are `x` and `y`. */
  readonly frame: number;
  readonly x: number;
  readonly y: number;
}

export interface FileReading {
  readonly path: string;
  readonly sprites: FoundSprite[];
  readonly problems: Problem[];
  /** Where sprites are left out: git conflicts, unfinished code and broken pictures. `notes` tells of them too. */
  readonly damage?: readonly FileProblem[];
  /** What a fragment is missing, and what was refused for passing a limit. */
  readonly notes: string[];
}
