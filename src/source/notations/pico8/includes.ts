import { pathsFor } from '../../syntax/imports.ts';
import type { NotedFile } from '../notation.ts';
import { readCart } from './cart.ts';

/** A cart's tabs are picked by a suffix, as in `tools.p8:1`. */
const INCLUDE = /^[ \t]*#include[ \t]+(\S+?)(?::\d+)?[ \t]*\r?$/gim;

const baseOf = (path: string) => path.slice(path.lastIndexOf('/') + 1);

/** Returns a function that finds an included file. Dropped files have lost their folders, so a bare name will do. */
function finderAmong(files: readonly NotedFile[]) {
  const byPath = new Map(files.map((file) => [file.path, file]));
  return (name: string, cart: NotedFile) =>
    [pathsFor(`./${name}`, cart.path)[0]!, baseOf(name)]
      .map((path) => byPath.get(path))
      .find((file) => file && file !== cart);
}

export function includedBy(files: readonly NotedFile[]): (cart: NotedFile) => NotedFile[] {
  const fileCalled = finderAmong(files);
  return (cart) =>
    [...cart.code.matchAll(INCLUDE)].flatMap(([, name]) => fileCalled(name!, cart) ?? []);
}

/** The cart's code with that of the files that it includes, and the names of those that are missing. */
export function wholeCode(cart: NotedFile, code: string, others: readonly NotedFile[]) {
  const missing: string[] = [];
  const fileCalled = finderAmong(others);
  const whole = code.replace(INCLUDE, (_, name: string) => {
    const file = fileCalled(name, cart);
    if (!file) missing.push(name);
    return file?.path.endsWith('.p8') ? readCart(file.path, file.code).code : (file?.code ?? '');
  });
  return { code: whole, missing };
}
