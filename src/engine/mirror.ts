/** `column` shares the half's last column (2w - 1 wide); `edge` repeats it (2w wide). */
export type Mirror = 'column' | 'edge';

/** Completes rows that hold the left half of a symmetric sprite. */
export function mirrorRows(rows: readonly string[], kind: Mirror): string[] {
  const skip = kind === 'column' ? 1 : 0;
  return rows.map((row) => row + [...row].reverse().slice(skip).join(''));
}
