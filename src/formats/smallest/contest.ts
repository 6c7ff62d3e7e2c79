import type { Progress } from '../../model/progress.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Art } from '../../model/types.ts';
import { exportCode } from '../code.ts';
import { DEFAULT_CODE_OPTIONS } from '../options.ts';
import { bytesFor, costOf, packedSize } from './measure.ts';
import type { Cost, SizeOptions, SizeReport } from './types.ts';

const EXPORTS = [
  ['Text grid export', 'grid'],
  ['Packed string export', 'xem'],
] as const;

/** Writes and measures each encoding. Entries are smallest first. */
export async function contest(arts: readonly Art[], options: SizeOptions, progress?: Progress) {
  if (arts.length === 0) throw new Refusal('There is no sprite to measure.');
  const bundle = options.bundle ? await packedSize(options.bundle, options.target) : undefined;
  const entries: { text: string; notes: string[]; cost: Cost }[] = [];
  const unfit: SizeReport['unfit'] = [];
  for (const [encoding, format] of EXPORTS) {
    try {
      const { text, notes } = exportCode(arts, {
        ...DEFAULT_CODE_OPTIONS,
        format,
        standalone: true,
      });
      entries.push({ text, notes, cost: await costOf(encoding, text, options, bundle) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      unfit.push({ encoding, reason: error.message });
    }
    progress?.((entries.length + unfit.length) / EXPORTS.length);
  }
  entries.sort((a, b) => bytesFor(a.cost) - bytesFor(b.cost));
  return { entries, unfit, bundle };
}
