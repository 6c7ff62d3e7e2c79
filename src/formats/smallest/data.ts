import type { Atlas } from './atlas.ts';
import { MODEL_HEADER, readModelString } from './model-string.ts';
import { PACKED_HEADER, readPackedString } from './packed-string.ts';

/** How the string of any Smallest script starts. A minifier leaves it, so it marks the script. */
export const DATA_START = `(?:${MODEL_HEADER.source}|${PACKED_HEADER.source})`;

/** What a script draws, from its string alone, which starts with `DATA_START`. Throws a Refusal. */
export const readData = (data: string): Atlas =>
  /^~\d/.test(data) ? readModelString(data) : readPackedString(data);
