import type { Size } from '../../engine/grid.ts';
import { LIMITS } from '../../model/limits.ts';
import { Labelled } from '../ui/fields.tsx';

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  return (
    <Labelled label="Name">
      <input
        autoFocus
        required
        pattern=".*\S.*"
        spellCheck={false}
        value={name}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
    </Labelled>
  );
}

interface SizeProps {
  readonly size: Size;
  readonly autoFocus?: boolean;
  readonly onChange: (size: Size) => void;
}

/** The form refuses to submit a side that is empty or out of range, and says why. */
export function SizeFields({ size, autoFocus, onChange }: SizeProps) {
  return (['width', 'height'] as const).map((side) => (
    <Labelled key={side} label={side === 'width' ? 'Width' : 'Height'}>
      <input
        type="number"
        required
        min={1}
        max={LIMITS.side}
        autoFocus={autoFocus && side === 'width'}
        value={Number.isNaN(size[side]) ? '' : size[side]}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange({ ...size, [side]: target.valueAsNumber })}
      />
    </Labelled>
  ));
}
