import type { Progress } from '../../model/progress.ts';
import type { Art } from '../../model/types.ts';
import { contest } from './contest.ts';
import { bytesFor } from './measure.ts';
import type { SizeOptions, SizeReport } from './types.ts';

/** What each encoding costs. Throws a Refusal past the limit. */
export async function sizeReport(
  arts: readonly Art[],
  options: SizeOptions,
  progress?: Progress,
): Promise<SizeReport> {
  const { entries, unfit, bundle } = await contest(arts, options, progress);
  const costs = entries.map(({ cost }) => cost);
  const least = bytesFor(costs[0]!);
  const cells = arts.map(({ sprite }) => sprite.width * sprite.height * sprite.frames.length);
  const allCells = cells.reduce((sum, count) => sum + count);
  const sprites = arts
    .map(({ sprite }, at) => ({
      name: sprite.name,
      bytes: Math.round((least * cells[at]!) / allCells),
    }))
    .sort((a, b) => b.bytes - a.bytes);
  return { costs, unfit, sprites, bundle, total: least + (bundle ?? 0) };
}
