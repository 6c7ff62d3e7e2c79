const TEXT_FIELDS =
  'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';

/** Whether keys and pastes aimed at this target are text that the user is entering. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest(TEXT_FIELDS) !== null;

/** Leaves the focused text field, which commits what was typed, unless `target` is inside it. */
export function finishTyping(target?: EventTarget | null): void {
  const field = document.activeElement;
  if (!(field instanceof HTMLElement) || !isTyping(field)) return;
  if (!(target instanceof Node && field.contains(target))) field.blur();
}
