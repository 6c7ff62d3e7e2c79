import { anyOf, BLOCK_COMMENT } from '../syntax/lexicon.ts';
import type { Plain } from './language.ts';
import { byBrackets, LONG_STRING, PLAIN_SPELLING } from './plain/plain.ts';

export const LIFETIME = /(?<=[&<])'\w+\b(?!')/;

const braced = byBrackets({
  // A directive is passed over like a comment, but an attribute is code.
  lineComment: /\/\/|#(?!!?\[)/,
  blockComment: BLOCK_COMMENT,
  longString: LONG_STRING,
  inert: LIFETIME,
  unfinished: /"""|\/\*/,
});

/** What art is written with, and declarations, macros and messages are not. A comment may hide what follows. */
const DATA = anyOf(
  // A list that is assigned, or that starts with a literal or with another list.
  /[=\]]\s*\{|=\s*(?:\/[/*]|\n#)/,
  /\{\s*(?:(?:\/\/.{0,200}\r?\n|\/\*.{0,200}\*\/)\s*){0,3}[-\d{"']/,
  // A string that is assigned, added to a list, or followed by another.
  /=\s*\w{0,3}"|\.(?:append|push|[Aa]dd)\(\s*"|"\s*[,+]\s*["/]/,
  // A string of several lines, or a packed one.
  /\\n[^"\n]{1,1024}\\n|"(?:[@-\x7f]{8,1024}"\s*,\s*\d|[!#-~]{0,200}[@\x7f])/,
);

export const c: Plain = {
  ...braced,
  sign: DATA,
  extensions: ['c', 'h', 'cpp', 'hpp', 'cc', 'ino'],
  spelling: { ...PLAIN_SPELLING, hasArrayTypes: true },
};

/** Others with the same comments and strings. */
export const likeC: Plain = {
  ...braced,
  extensions: ['rs', 'cs', 'java', 'kt', 'go', 'swift', 'dart', 'zig', 'php'],
  spelling: PLAIN_SPELLING,
};
