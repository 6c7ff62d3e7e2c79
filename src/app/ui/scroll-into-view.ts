import { useEffect, useRef } from 'react';

/**
 * A ref for a virtual list, which keeps the item at `offset` in sight. The item itself
 * cannot be asked to scroll there, as it may not be in the page.
 */
export function useScrollIntoView(offset: number, itemSize: number, side: 'Top' | 'Left') {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const request = requestAnimationFrame(() => {
      const element = list.current;
      if (!element) return;
      const room = side === 'Top' ? element.clientHeight : element.clientWidth;
      const nearest = Math.max(offset + itemSize - room, element[`scroll${side}`]);
      element[`scroll${side}`] = offset < itemSize ? 0 : Math.min(offset, nearest);
    });
    return () => cancelAnimationFrame(request);
  }, [offset, itemSize, side]);
  return list;
}
