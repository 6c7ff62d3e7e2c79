import { type RefObject, useEffect, useLayoutEffect, useRef, useState } from 'react';

/** The places of the equal items that a scroller shows along one side, and a few more each way. */
export function usePlacesInSight(
  scroller: RefObject<HTMLElement | null>,
  side: 'Top' | 'Left',
  itemSize: number,
  count: number,
  spare = 2,
): number[] {
  const [first, setFirst] = useState(0);
  const [fitting, setFitting] = useState(0);
  useEffect(() => {
    const element = scroller.current!;
    const measure = () => {
      setFirst(Math.floor(element[`scroll${side}`] / itemSize));
      setFitting(
        Math.ceil((side === 'Top' ? element.clientHeight : element.clientWidth) / itemSize),
      );
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    element.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      element.removeEventListener('scroll', measure);
    };
  }, [scroller, side, itemSize]);
  const start = Math.max(0, first - spare);
  const length = Math.max(0, Math.min(count, first + fitting + spare) - start);
  return Array.from({ length }, (_, step) => start + step);
}

/**
 * For a list whose items come and go. The current item and the one last pressed stay in the page,
 * as they may hold the focus or a finger; and focus in the list follows the current item.
 * A list that scrolls itself already has a ref, which it passes as `shared`.
 */
export function useRoving(
  inSight: readonly number[],
  current: number,
  count: number,
  shared?: RefObject<HTMLDivElement | null>,
) {
  const own = useRef<HTMLDivElement>(null);
  const ref = shared ?? own;
  const focused = useRef(false);
  const followed = useRef(current);
  const [pressed, setPressed] = useState(0);
  useLayoutEffect(() => {
    const list = ref.current!;
    const astray = followed.current !== current || !list.contains(document.activeElement);
    followed.current = current;
    if (focused.current && astray)
      list.querySelector<HTMLElement>('[data-current]')?.focus({ preventScroll: true });
  });
  return {
    places: [...new Set([...inSight, current, pressed])]
      .filter((place) => place < count)
      .sort((a, b) => a - b),
    hold: setPressed,
    listProps: {
      ref,
      onFocus: () => (focused.current = true),
      onBlur: () => (focused.current = false),
    },
  };
}
