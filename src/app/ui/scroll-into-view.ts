import { useEffect, useRef } from 'react';

/**
 * A ref for a virtual list of equal items, which keeps the item at `place` in sight. The item itself
 * cannot be asked to scroll there, as it may not be in the page.
 */
export function useScrollIntoView(place: number, itemSize: number, side: 'Top' | 'Left') {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      const element = list.current;
      if (!element) return;
      const room = side === 'Top' ? element.clientHeight : element.clientWidth;
      const nearest = Math.max((place + 1) * itemSize - room, element[`scroll${side}`]);
      element[`scroll${side}`] = Math.min(place * itemSize, nearest);
    });
    return () => cancelAnimationFrame(request);
  }, [place, itemSize, side]);
  return list;
}
