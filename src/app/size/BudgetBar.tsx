import type { SizeReport } from '../../formats/smallest/types.ts';
import { counted } from '../ui/wording.ts';

export function BudgetBar({
  report: { total, bundle = 0 },
  budget,
}: {
  report: SizeReport;
  budget: number;
}) {
  const share = (bytes: number) => ({
    width: `${(100 * Math.max(0, bytes)) / Math.max(total, budget)}%`,
  });
  const verdict = `${counted(Math.abs(budget - total), 'byte')} ${total > budget ? 'over' : 'to spare'}`;
  const parts = bundle
    ? `Game ${bundle.toLocaleString('en')} + sprites ${(total - bundle).toLocaleString('en')}`
    : `Sprites ${total.toLocaleString('en')}`;
  return (
    <div className="budget" data-over={total > budget || undefined}>
      <div
        role="meter"
        aria-label="Budget"
        aria-valuemin={0}
        aria-valuemax={budget}
        aria-valuenow={Math.min(total, budget)}
        aria-valuetext={verdict}
      >
        <span style={share(bundle)} />
        <span style={share(total - bundle)} />
      </div>
      <span className="hint">{parts}</span>
      <strong>{verdict}</strong>
    </div>
  );
}
