import { fromText } from '../../model/text.ts';
import type { Art } from '../../model/types.ts';
import { entriesOf } from '../testing.ts';

/** Seeded, roughly round, mirrored creatures: enough art for the context model to win. */
export function creatures(count: number, side = 16): Art[] {
  let seed = 7;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const palette = entriesOf({ a: '#5ac54f', b: '#14141a', c: '#c9a227' });
  return Array.from({ length: count }, (_, at) => {
    let edge = side / 4;
    const rows = Array.from({ length: side }, () => {
      edge = Math.min(side / 2 - 1, Math.max(0, edge + random(3) - 1));
      const half = Array.from({ length: side / 2 }, (_, x) =>
        x < edge ? '.' : x === edge ? 'b' : 'aaaaac'[random(6)],
      );
      return [...half, ...half.toReversed()].join('');
    });
    return fromText({ name: `creature${at}`, palette, frames: [rows] });
  });
}
