const MOST_CODES = 4096;

/** GIF's LZW. Gives exactly `count` indices, or nothing if the stream is broken or ends early. */
export function expandLzw(data: Uint8Array, depth: number, count: number): Uint8Array | undefined {
  if (depth < 1 || depth > 11) return undefined;
  const indices = new Uint8Array(count);
  // Each code stands for a run that has already been written.
  const [starts, lengths] = [new Uint32Array(MOST_CODES), new Uint32Array(MOST_CODES)];
  const clear = 1 << depth;
  let [next, codeBits, lastLength] = [clear + 2, depth + 1, 0];
  for (let bit = 0, written = 0; written < count; written += lastLength) {
    if (bit + codeBits > data.length * 8) return undefined;
    const at = Math.floor(bit / 8);
    const window = data[at]! | ((data[at + 1] ?? 0) << 8) | ((data[at + 2] ?? 0) << 16);
    const code = (window >> (bit % 8)) & ((1 << codeBits) - 1);
    bit += codeBits;
    if (code === clear) {
      [next, codeBits, lastLength] = [clear + 2, depth + 1, 0];
      continue;
    }
    if (lastLength > 0 && next < MOST_CODES) {
      starts[next] = written - lastLength;
      lengths[next++] = lastLength + 1;
    }
    if (code === clear + 1 || code >= next) return undefined;
    if (next >= 1 << codeBits && next < MOST_CODES) codeBits++;
    lastLength = code < clear ? 1 : lengths[code]!;
    for (let step = 0; step < lastLength; step++) {
      indices[written + step] = code < clear ? code : indices[starts[code]! + step]!;
    }
  }
  return indices;
}
