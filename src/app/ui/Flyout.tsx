import type { ReactNode } from 'react';
import { Dialog, DialogTrigger, Popover, type PopoverProps } from 'react-aria-components';

interface Props {
  readonly label: string;
  readonly trigger: ReactNode;
  /** Opens above the whole panel, leaving the panel in sight. */
  readonly abovePanel?: boolean;
  readonly children: ReactNode;
}

const ABOVE_PANEL: PopoverProps = {
  placement: 'top start',
  getTargetRect: (trigger) => trigger.closest('.panel')?.getBoundingClientRect(),
};

/** Settings that sit one click away. */
export function Flyout({ label, trigger, abovePanel, children }: Props) {
  return (
    <DialogTrigger>
      {trigger}
      <Popover {...(abovePanel ? ABOVE_PANEL : { placement: 'bottom' })} offset={6}>
        <Dialog aria-label={label} className="flyout">
          {children}
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
