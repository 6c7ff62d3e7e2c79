import { createElement } from 'react';
import { closeDialog, useDialog } from '../state/dialog.ts';
import { report } from '../state/notices.ts';
import { Guard } from '../ui/Guard.tsx';

function abandon(error: unknown): void {
  closeDialog();
  report(error);
}

export function Dialogs() {
  const open = useDialog((dialog) => dialog.open);
  return open && <Guard onFailure={abandon}>{createElement(open)}</Guard>;
}
