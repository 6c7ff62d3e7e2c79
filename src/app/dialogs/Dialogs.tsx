import { createElement } from 'react';
import { useDialog } from '../state/dialog.ts';

export function Dialogs() {
  const open = useDialog((dialog) => dialog.open);
  return open && createElement(open);
}
