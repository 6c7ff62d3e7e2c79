import type { Lexicon } from '../syntax/lexicon.ts';
import type { Dialect } from '../syntax/tree.ts';
import type { Mark } from '../syntax/unpaired.ts';
import type { Sightings } from '../values/value.ts';

/** The editor's page looks up paths in the table, so a language imports no parser until it needs one. */
export type Language = Interpreted | Plain;

interface Common {
  /** In lower case, without the dot. */
  readonly extensions: readonly string[];
  /** Tells it in a paste, or in a file with no known extension. */
  readonly recognises?: (text: string) => boolean;
  readonly lexicon: Lexicon;
  readonly spelling: Spelling;
}

/** It is JavaScript or holds some, so the interpreter reads its values and the parser checks them. */
export interface Interpreted extends Common {
  /** `data` exports its one value. The code of a `page` or `component` is in `<script>` elements. */
  readonly role: 'script' | 'data' | 'page' | 'component';
  readonly dialectOf: (text: string) => Dialect;
  /** The code that its markup stands for, and where that markup is written. */
  readonly markupCode?: (text: string, scripts: string) => { code: string; at: number } | undefined;
}

/** It has a reader of its own, and is not traced. */
export interface Plain extends Common {
  readonly role: 'plain';
  readonly read: (source: Source) => Sightings;
  /** Rises when the text is half typed. */
  readonly countErrors: (code: string) => number;
  /** What is never closed, outermost first, if the text is surely cut off. */
  readonly leftOpen: (code: string) => readonly Mark[];
}

export type Source = Pick<Sightings, 'path' | 'code'>;

/** How new code is written. */
export interface Spelling {
  /** The word for no value. */
  readonly nothing: string;
  /** Whether a word before a table's `:` is the key itself, is not allowed, or is a variable. */
  readonly bareKeys: 'names' | 'never' | 'variables';
  /** What stands between a key and its value. */
  readonly fieldSign: ': ' | ' = ';
  readonly list: '[]' | '{}';
  /** The only quote that it has. */
  readonly quote?: string;
  /** It has `\u007f`, but no `\x7f`. */
  readonly lacksByteEscapes?: boolean;
  /** Without its comma, a list of one in round brackets is just its member. */
  readonly hasTuples?: boolean;
  /** `Type name[8] = …` declares a length, whatever the type is called. */
  readonly hasArrayTypes?: boolean;
  /** The names that its usual engine gives other colours than CSS does. */
  readonly colourNames?: ReadonlyMap<string, string>;
  /** How many times wider than a canvas its usual engine's window is, since that is not scaled up. */
  readonly screenScale?: number;
  /** Its usual engine counts a colour's channels from 0 to 1, so that `{1, 0, 0}` is red. */
  readonly hasUnitChannels?: boolean;
}
