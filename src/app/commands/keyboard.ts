import { finishTyping, isTyping } from '../ui/focus.ts';
import { useDialog } from '../state/dialog.ts';
import { cancelGesture } from '../state/transaction.ts';
import { shortcutOf } from './shortcuts.ts';
import { COMMANDS, runCommand } from './table.ts';

const BINDINGS = new Map(
  Object.values(COMMANDS).flatMap((command) =>
    (command.keys ?? []).map((shortcut, place) => [shortcut, { command, place }] as const),
  ),
);

const UNDO_KEYS = new Set([COMMANDS.undo, COMMANDS.redo].flatMap(({ keys }) => keys));

/** Whether the focused element has its own use for a key. */
function belongsToFocus(shortcut: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (useDialog.getState().open || target.closest('[role=menu]')) return true;
  if (shortcut === 'Mod+S' || shortcut === 'Mod+O') return false;
  if (UNDO_KEYS.has(shortcut) && target.matches('[data-undo=editor]')) return false;
  if (isTyping(target)) return true;
  if (target.closest('[role=dialog]')) return !shortcut.startsWith('Mod+');
  return shortcut === 'Enter' && !target.matches('body, canvas');
}

function onKeyDown(event: KeyboardEvent): void {
  const shortcut = shortcutOf(event);
  const binding = belongsToFocus(shortcut, event.target) ? undefined : BINDINGS.get(shortcut);
  if (!binding && !(shortcut === 'Escape' && cancelGesture())) return;
  event.preventDefault();
  event.stopPropagation();
  if (!UNDO_KEYS.has(shortcut)) finishTyping();
  if (binding && (!event.repeat || binding.command.repeats))
    void runCommand(binding.command, binding.place);
}

/** Listens ahead of the page's widgets, so that a focused list does not take letters for its search. */
export function listenForKeys(): void {
  addEventListener('keydown', onKeyDown, { capture: true });
  // Lists select on the press, before focus moves; typed text must reach what it was typed for first.
  addEventListener('pointerdown', ({ target }) => finishTyping(target), { capture: true });
}
