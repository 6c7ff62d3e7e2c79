import type { ReactNode } from 'react';

/** What a row of the list shows. The row is named and described by the words that have `wordsId`. */
export interface RowProps {
  readonly id: string;
  readonly wordsId: string;
}

export const namedBy = (wordsId: string) => ({
  'aria-labelledby': `${wordsId}name`,
  'aria-describedby': `${wordsId}about`,
});

export function RowWords({
  wordsId,
  name,
  children,
}: {
  wordsId: string;
  name: string;
  children: ReactNode;
}) {
  const ids = namedBy(wordsId);
  return (
    <span className="sprite-words">
      <span id={ids['aria-labelledby']} className="truncate" title={name}>
        {name}
      </span>
      <small id={ids['aria-describedby']} className="truncate">
        {children}
      </small>
    </span>
  );
}
