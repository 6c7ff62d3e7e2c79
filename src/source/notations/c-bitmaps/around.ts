import { folderOf, foldersAbove } from '../../folders.ts';
import { grouped } from '../../tally.ts';
import type { NotedFile } from '../notation.ts';
import { CSource } from './source.ts';

const IS_C = /\.(c|h|cpp|hpp|cc|ino|xbm)$/i;
const MOST_RELATED = 200;

const nameOf = ({ path }: NotedFile) => path.slice(path.lastIndexOf('/') + 1);
const stemOf = (file: NotedFile) => nameOf(file).replace(/\.\w+$/, '');

/** Its bytes are glyphs of many sizes, one after another, and its other tables say where each is. */
export const isFont = ({ code }: NotedFile): boolean =>
  /\b(GFXglyph|FONT_CHAR_INFO|lv_font_fmt_txt_glyph_dsc_t)\b[\w\s]+\[\]/.test(code) &&
  !/\bdraw\w+\(/.test(code);

/** Which of a set's C files include which, worked out once for all of them. */
class Includes {
  readonly #byFolder: ReadonlyMap<string, readonly NotedFile[]>;
  /** By a folder and a file name together, the first file of that name at any depth in it. */
  readonly #firstBelow = new Map<string, NotedFile>();
  readonly #headers = new Map<NotedFile, readonly NotedFile[]>();
  readonly #users: ReadonlyMap<NotedFile, readonly { readonly user: NotedFile }[]>;

  constructor(files: readonly NotedFile[]) {
    this.#byFolder = grouped(files, ({ path }) => folderOf(path));
    for (const file of files.toReversed())
      for (const folder of foldersAbove(file.path))
        this.#firstBelow.set(folder + nameOf(file), file);
    this.#users = grouped(
      files.flatMap((user) => this.#headersOf(user).map((header) => ({ user, header }))),
      ({ header }) => header,
    );
  }

  /** Of the files that have an included name, the nearest is meant. */
  #headersOf(user: NotedFile): readonly NotedFile[] {
    if (!this.#headers.has(user)) {
      const folders = foldersAbove(user.path);
      const nearest = (name: string) =>
        folders.map((folder) => this.#firstBelow.get(folder + name)).find(Boolean) ?? [];
      this.#headers.set(user, CSource.of(user).includes.flatMap(nearest));
    }
    return this.#headers.get(user)!;
  }

  /** The files that include this one or its header, those beside it, and all that those include. */
  around(file: NotedFile): NotedFile[] {
    const own = this.#headersOf(file).filter((header) => stemOf(header) === stemOf(file));
    const found = new Set([file, ...own]);
    const add = (files: readonly NotedFile[] = []) => {
      for (let at = 0; at < files.length && found.size < MOST_RELATED; at++) found.add(files[at]!);
    };
    for (const each of found)
      add(
        this.#users
          .get(each)
          ?.slice(0, MOST_RELATED)
          .map(({ user }) => user),
      );
    add(this.#byFolder.get(folderOf(file.path)));
    for (const each of found) add(this.#headersOf(each));
    return [...found].slice(1);
  }
}

/** Returns a function from a file to those that may say how its arrays are drawn. */
export function filesAround(files: readonly NotedFile[]): (file: NotedFile) => NotedFile[] {
  let includes: Includes | undefined;
  return (file) => {
    const { declared } = CSource.of(file);
    if (declared.arrays.length + declared.others.length === 0 || isFont(file)) return [];
    includes ??= new Includes(files.filter(({ path }) => IS_C.test(path)));
    return includes.around(file);
  };
}
