// What size.js measures with.
export { atlasOf } from '../src/formats/smallest/atlas.ts';
export { costOf } from '../src/formats/smallest/measure.ts';
export { smallest } from '../src/formats/smallest/smallest.ts';
export { open } from '../src/open.ts';
