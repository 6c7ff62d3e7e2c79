const TEXT_FIELDS =
  'textarea, [contenteditable=true], input:not([type=checkbox], [type=radio], [type=range])';

/** Whether keys and pastes aimed at this target are text that the user is entering. */
export const isTyping = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches(TEXT_FIELDS);
