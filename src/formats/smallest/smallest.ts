import type { Progress } from '../../model/progress.ts';
import type { Art } from '../../model/types.ts';
import { contest } from './contest.ts';
import { bytesFor } from './measure.ts';
import type { SizeOptions } from './types.ts';

/** The standalone script that costs least for the target. Throws a Refusal past the limit. */
export async function smallest(
  arts: readonly Art[],
  options: SizeOptions,
  progress?: Progress,
): Promise<{ text: string; encoding: string; bytes: number; notes: string[] }> {
  const { entries } = await contest(arts, options, progress);
  const { text, notes, cost } = entries[0]!;
  return { text, encoding: cost.encoding, bytes: bytesFor(cost), notes };
}
