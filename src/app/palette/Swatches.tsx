import { useMemo, useRef } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import { blankKey } from '../../model/keys.ts';
import { pixelCounts } from '../../model/usage.ts';
import { chooseColour, reorderColour } from '../actions/palette.ts';
import { type Current, shownVariant } from '../state/current.ts';
import { useReordering } from '../ui/reordering.ts';
import { singleSelection } from '../ui/single-selection.ts';
import { Swatch } from '../ui/Swatch.tsx';
import { counted } from '../ui/wording.ts';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** The palette as a list, with transparent first, so that a swatch's place is its index. */
export function Swatches({ at }: { at: Current }) {
  const { sprite, palette, appearance, colours } = at;
  const counts = useMemo(() => pixelCounts([sprite]), [sprite]);
  const keys = [blankKey(palette.entries), ...palette.entries.map(({ key }) => key)];
  const swap = shownVariant(at)?.swap;
  const list = useRef<HTMLDivElement>(null);
  useReordering(list, keys, (from, to) => {
    if (from > 0 && !at.link) reorderColour(from, Math.max(1, to));
  });

  return (
    <ListBox
      ref={list}
      aria-label="Colours"
      className="swatches"
      layout="grid"
      orientation="vertical"
      {...singleSelection(keys[colours[0]], (key) => chooseColour(keys.indexOf(key)))}
    >
      {keys.map((key, index) => {
        const colour = appearance.colours[index - 1];
        const name = index
          ? `${key}, ${colour ?? 'no colour'}, ${counted(counts[index]!, 'pixel')}`
          : 'Transparent';
        return (
          <ListBoxItem
            key={key}
            id={key}
            textValue={name}
            aria-label={name}
            className="palette-entry"
            data-swapped={swap?.[key] ? '' : undefined}
            data-missing={colour === null ? '' : undefined}
            onContextMenu={(event) => {
              event.preventDefault();
              chooseColour(index, 1);
            }}
          >
            <Swatch colour={colour}>{key === ' ' ? '␣' : key}</Swatch>
            <small>{index > 0 && counts[index] ? compact.format(counts[index]) : ''}</small>
          </ListBoxItem>
        );
      })}
    </ListBox>
  );
}
