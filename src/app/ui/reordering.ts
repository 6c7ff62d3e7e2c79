import { type RefObject, useEffect, useEffectEvent } from 'react';
import { ARROWS } from './arrows.ts';
import { coveredLength } from './scroll-into-view.ts';

/** A mouse drags once it has moved this far. A finger scrolls, unless it first rests this long. */
const SLACK = 6;
const HOLD_MILLISECONDS = 350;
const SCROLL_MARGIN = 20;

interface Items {
  /** Matches the items, each of which has its id in `data-key`. */
  readonly selector?: string;
  /** The only way that a drag scrolls, in a list that could scroll both ways. */
  readonly axis?: 'x' | 'y';
}

const optionOf = (target: EventTarget | null, selector = '[role=option]') =>
  target instanceof Element ? target.closest<HTMLElement>(selector) : null;

/** Follows one press on an option until it is released. */
function follow(
  list: HTMLElement,
  { selector, axis }: Items,
  press: PointerEvent,
  placeOf: (option: HTMLElement) => number,
  drop: (from: number, to: number) => void,
) {
  const held = optionOf(press.target, selector);
  if (!held || press.button !== 0) return;
  const from = placeOf(held);
  const following = new AbortController();
  const { signal } = following;
  let pointer = press;
  let lifted = false;
  let over: HTMLElement | undefined;

  function aim(): void {
    const option = optionOf(document.elementFromPoint(pointer.clientX, pointer.clientY), selector);
    if (!option || !list.contains(option)) return;
    over?.removeAttribute('data-drop');
    over = option;
    if (placeOf(over) !== from) over.dataset.drop = placeOf(over) < from ? 'before' : 'after';
  }

  function scrollAtEdges(): void {
    if (signal.aborted) return;
    const box = list.getBoundingClientRect();
    const speed = (at: number, start: number, end: number) =>
      8 * (Number(at > end - SCROLL_MARGIN) - Number(at < start + SCROLL_MARGIN));
    list.scrollBy(
      axis === 'y' ? 0 : speed(pointer.clientX, box.left + coveredLength(list, 'Left'), box.right),
      axis === 'x' ? 0 : speed(pointer.clientY, box.top + coveredLength(list, 'Top'), box.bottom),
    );
    aim();
    requestAnimationFrame(scrollAtEdges);
  }

  function lift(): void {
    lifted = true;
    held!.dataset.lifted = '';
    scrollAtEdges();
  }

  const hold = press.pointerType === 'touch' ? setTimeout(lift, HOLD_MILLISECONDS) : undefined;

  function end(): void {
    clearTimeout(hold);
    following.abort();
    held!.removeAttribute('data-lifted');
    over?.removeAttribute('data-drop');
  }

  function move(event: PointerEvent): void {
    pointer = event;
    if (lifted) aim();
    else if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK)
      return;
    else if (hold) end();
    else lift();
  }

  function release(): void {
    end();
    if (over && placeOf(over) !== from) drop(from, placeOf(over));
  }

  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', end, { signal });
  addEventListener('keydown', ({ key }) => key === 'Escape' && end(), { signal, capture: true });
}

/**
 * Lets the options of a list box be dragged, or moved with Alt and an arrow. `move` is given an
 * option's place before and after. Pointer events are used because touch screens differ in whether
 * they start a native drag.
 */
export function useReordering(
  ref: RefObject<HTMLElement | null>,
  ids: readonly string[],
  move: (from: number, to: number) => void,
  { selector, axis }: Items = {},
): void {
  const placeOf = useEffectEvent((option: HTMLElement) => ids.indexOf(option.dataset.key!));
  const drop = useEffectEvent((from: number, to: number) => {
    if (ids[from] !== undefined && ids[to] !== undefined) move(from, to);
  });

  useEffect(() => {
    const list = ref.current!;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true, passive: false };
    const nudge = (event: KeyboardEvent) => {
      const [option, step] = [optionOf(event.target, selector), ARROWS[event.key]];
      if (!event.altKey || event.shiftKey || !option || !step) return;
      event.preventDefault();
      event.stopPropagation();
      drop(placeOf(option), placeOf(option) + step.x + step.y);
    };
    // While a finger holds an option, it neither scrolls the list nor opens the browser's menu.
    const holdStill = (event: Event) =>
      list.querySelector('[data-lifted]') && event.preventDefault();
    list.addEventListener(
      'pointerdown',
      (press) =>
        follow(
          list,
          { selector, axis },
          press,
          (option) => placeOf(option),
          (from, to) => drop(from, to),
        ),
      options,
    );
    list.addEventListener('keydown', nudge, options);
    list.addEventListener('touchmove', holdStill, options);
    list.addEventListener('contextmenu', holdStill, options);
    return () => listening.abort();
  }, [ref, selector, axis]);
}
