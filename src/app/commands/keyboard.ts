import { isTyping } from '../ui/focus.ts';
import { cancelGesture } from '../state/transaction.ts';
import { shortcutOf } from './shortcuts.ts';
import { COMMANDS, runCommand } from './table.ts';

const BINDINGS = new Map(
  Object.values(COMMANDS).flatMap((command) =>
    (command.keys ?? []).map((shortcut, place) => [shortcut, { command, place }] as const),
  ),
);

/** Whether the focused element has its own use for a key. */
function belongsToFocus(shortcut: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('.modal, [role=menu]')) return true;
  if (shortcut === 'Mod+S' || shortcut === 'Mod+O') return false;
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
  if (binding && (!event.repeat || binding.command.repeats))
    void runCommand(binding.command, binding.place);
}

/** Listens ahead of the page's widgets, so that a focused list does not take letters for its search. */
export function listenForKeys(): void {
  addEventListener('keydown', onKeyDown, { capture: true });
}
