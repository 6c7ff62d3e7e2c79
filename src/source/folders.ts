export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

/** The folders that a path is in, each with its slash, from its own outwards to '', which holds all. */
export const foldersAbove = (path: string): string[] =>
  ['', ...Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1))].toReversed();
