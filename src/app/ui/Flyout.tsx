import { type ReactNode, Suspense } from 'react';
import { Dialog, DialogTrigger, Popover, type PopoverProps } from 'react-aria-components';

interface Props {
  readonly label: string;
  readonly trigger: ReactNode;
  readonly placement?: PopoverProps['placement'];
  readonly children: ReactNode;
}

/** Settings that sit one click away. */
export function Flyout({ label, trigger, placement = 'bottom end', children }: Props) {
  return (
    <DialogTrigger>
      {trigger}
      <Popover placement={placement} offset={6}>
        <Dialog aria-label={label} className="flyout">
          <Suspense>{children}</Suspense>
        </Dialog>
      </Popover>
    </DialogTrigger>
  );
}
