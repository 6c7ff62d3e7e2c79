import { type ComponentProps, lazy } from 'react';
import { Button } from './Button.tsx';
import type { ColourPickerProps } from './ColourPicker.tsx';
import { Flyout } from './Flyout.tsx';
import { Swatch } from './Swatch.tsx';

const ColourPicker = lazy(() => import('./ColourPicker.tsx'));

type Props = ColourPickerProps & Pick<ComponentProps<typeof Flyout>, 'label' | 'placement'>;

/** A swatch that opens a picker. */
export function ColourButton({ label, placement, ...picker }: Props) {
  const trigger = (
    <Button label={label}>
      <Swatch colour={picker.colour} />
    </Button>
  );
  return (
    <Flyout label={label} trigger={trigger} placement={placement}>
      <div className="colour-picker-space">
        <ColourPicker {...picker} />
      </div>
    </Flyout>
  );
}
