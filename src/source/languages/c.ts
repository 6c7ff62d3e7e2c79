import { BLOCK_COMMENT } from '../syntax/lexicon.ts';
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

export const c: Plain = {
  ...braced,
  extensions: ['c', 'h', 'cpp', 'hpp', 'cc', 'ino'],
  spelling: { ...PLAIN_SPELLING, hasArrayTypes: true },
};

/** Others with the same comments and strings. */
export const likeC: Plain = {
  ...braced,
  extensions: ['rs', 'cs', 'java', 'kt', 'go', 'swift', 'dart', 'zig', 'php'],
  spelling: PLAIN_SPELLING,
};
