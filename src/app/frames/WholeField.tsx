import type { ComponentProps } from 'react';
import { Labelled } from '../ui/fields.tsx';

interface Props extends Pick<ComponentProps<'input'>, 'max' | 'autoFocus'> {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

/** A whole number from 1. Its form refuses to submit any other, and says why. */
export function WholeField({ label, value, onChange, ...rest }: Props) {
  return (
    <Labelled label={label}>
      <input
        type="number"
        required
        min={1}
        {...rest}
        value={Number.isNaN(value) ? '' : value}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </Labelled>
  );
}
