import { memo, useMemo } from 'react';
import { useShallow } from 'zustand/shallow';
import { appearanceOf } from '../../../model/appearance.ts';
import type { Art } from '../../../model/types.ts';
import { SpriteView } from '../../core/pictures/SpriteView.tsx';
import { shownArt, useDerived } from '../../core/state/current.ts';
import { counted } from '../../ui/wording.ts';
import { type RowProps, RowWords } from './RowWords.tsx';
import { SpriteMarks } from './SpriteMarks.tsx';

/** Each row follows its own sprite, so that a stroke redraws one row and not the list. */
export const SpriteRow = memo(function SpriteRow({ id, wordsId }: RowProps) {
  const art = useDerived(useShallow<void, Art | undefined>(() => shownArt(id)));
  const appearance = useMemo(() => art && appearanceOf(art), [art]);
  if (!art || !appearance) return null;
  const { name, width, height, frames } = art.sprite;
  return (
    <>
      <span className="thumbnail">
        <SpriteView sprite={art.sprite} appearance={appearance} frame={0} />
      </span>
      <RowWords wordsId={wordsId} name={name}>
        {width}×{height}
        {frames.length > 1 && ` · ${counted(frames.length, 'frame')}`}
      </RowWords>
      <SpriteMarks id={id} />
    </>
  );
});
