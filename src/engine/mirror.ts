/** `column` shares the half's last column (2w - 1 wide); `edge` repeats it (2w wide). */
export type Mirror = 'column' | 'edge';

/**
 * Completes rows that hold the left half of a symmetric sprite. A short row is first padded with
 * `blank`, so that every row has the same axis.
 */
export function mirrorRows(rows: readonly string[], kind: Mirror, blank = '.'): string[] {
  const skip = kind === 'column' ? 1 : 0;
  const width = Math.max(0, ...rows.map((row) => [...row].length));
  return rows.map((row) => {
    const half = row + blank.repeat(width - [...row].length);
    return half + [...half].reverse().slice(skip).join('');
  });
}
