import { type ComponentProps, useEffect } from 'react';
import { PARTS, sizeIn, useLayout } from '../core/state/layout.ts';
import { useView } from '../core/state/view.ts';
import { useWindowSize } from '../ui/screen.ts';
import { setOpen } from './arranging.ts';

/** The main area. It hands the layout to the style sheet, so that resizing renders none of the panels. */
export function Room(props: ComponentProps<'main'>) {
  const layout = useLayout();
  const window = useWindowSize();
  // Code that the user is sent to must come into sight.
  useEffect(
    () =>
      useView.subscribe(({ visit, sheet }, before) => {
        const isSent = sheet !== before.sheet || (visit && visit !== before.visit);
        if (sheet === 'code' && isSent) setOpen('right', true);
      }),
    [],
  );
  const sized = PARTS.filter((part) => layout.sizes[part] !== undefined);
  return (
    <main
      {...props}
      className="workspace"
      data-sized={sized.join(' ')}
      data-closed={layout.closed.join(' ')}
      style={Object.fromEntries(
        sized.map((part) => [`--${part}-size`, `${sizeIn(part, layout, window)}px`]),
      )}
    />
  );
}
