import { shownProject } from '../../core/state/current.ts';
import { useDocument } from '../../core/state/document.ts';
import { onDemand } from '../../ui/on-demand.ts';
import { type RowProps, RowWords } from './RowWords.tsx';

const FigureThumbnail = onDemand(() => import('../figures/FigureThumbnail.tsx'));

export function FigureRow({ id, wordsId }: RowProps) {
  const figure = useDocument((document) =>
    shownProject(document).figures?.find((one) => one.id === id),
  );
  if (!figure) return null;
  return (
    <>
      <span className="thumbnail">
        <FigureThumbnail figure={figure} />
      </span>
      <RowWords wordsId={wordsId} name={figure.name}>
        {figure.item === undefined ? 'figure' : `figure with ${figure.item}`}
      </RowWords>
    </>
  );
}
