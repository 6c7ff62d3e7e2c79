import { useId } from 'react';
import type { Colour, Palette } from '../../model/types.ts';
import { Swatch } from './Swatch.tsx';

interface Props {
  readonly label: string;
  readonly palette: Palette;
  /** The colours to show for the entries, if not their own. */
  readonly colours?: readonly (Colour | null)[];
  /** The indices on offer; 0 is transparent. All of them unless given. */
  readonly among?: readonly number[];
  /** One index, or a list of which any number may be chosen. */
  readonly chosen: number | readonly number[];
  readonly onChoose: (index: number) => void;
}

/** Palette entries to choose from. */
export function SwatchChoice({
  label,
  palette: { entries },
  colours,
  among,
  chosen,
  onChoose,
}: Props) {
  const name = useId();
  const single = typeof chosen === 'number';
  return (
    <div role={single ? 'radiogroup' : 'group'} aria-label={label} className="swatch-choice">
      {(among ?? [0, ...entries.map((_, at) => at + 1)]).map((index) => {
        const entry = entries[index - 1];
        const colour = colours ? colours[index - 1] : entry?.colour;
        return (
          <label key={index}>
            <input
              type={single ? 'radio' : 'checkbox'}
              name={name}
              aria-label={entry ? `${entry.key}, ${colour ?? 'no colour'}` : 'Transparent'}
              checked={single ? index === chosen : chosen.includes(index)}
              onChange={() => onChoose(index)}
            />
            <Swatch colour={colour}>{entry?.key}</Swatch>
          </label>
        );
      })}
    </div>
  );
}
