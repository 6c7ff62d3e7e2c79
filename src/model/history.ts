/** An immutable stack, so that pushing and popping cost the same however deep it is. */
interface Stack<T> {
  readonly top: T;
  readonly rest?: Stack<T>;
}

export interface History<Step> {
  readonly undo?: Stack<Step>;
  readonly redo?: Stack<Step>;
}

export type Direction = 'undo' | 'redo';

export function record<Step>(history: History<Step>, step: Step): History<Step> {
  return { undo: { top: step, rest: history.undo } };
}

/** Moves the next step in `direction`, which is `history[direction].top`, to the other stack. */
export function travel<Step>(history: History<Step>, direction: Direction): History<Step> {
  const from = history[direction];
  if (!from) return history;
  const opposite = direction === 'undo' ? 'redo' : 'undo';
  return { [direction]: from.rest, [opposite]: { top: from.top, rest: history[opposite] } };
}
