/** A cel's pixels four at a time, without the last few. A cel that is not aligned has none. */
export const wordsOf = ({ buffer, byteOffset, length }: Uint8Array): Int32Array =>
  byteOffset % 4 === 0 ? new Int32Array(buffer, byteOffset, length >> 2) : new Int32Array();

/** Returns a function that gives the first place from `from` that does not hold `index`, or else `to`. */
export function runEnds(cel: Uint8Array, index: number): (from: number, to: number) => number {
  const [words, flat] = [wordsOf(cel), Math.imul(index, 0x01010101)];
  return (from, to) => {
    let at = from;
    while (at < to && cel[at] === index) at += at % 4 === 0 && words[at >> 2] === flat ? 4 : 1;
    return Math.min(at, to);
  };
}
