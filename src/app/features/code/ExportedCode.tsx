import { SlidersHorizontal } from 'lucide-react';
import { memo, useMemo } from 'react';
import { DIALECTS } from '../../../formats/dialects/dialects.ts';
import { chosenDialect } from '../../../formats/options.ts';
import type { Art } from '../../../model/types.ts';
import { current, projectOf, useDerived } from '../../core/state/current.ts';
import { useDocument } from '../../core/state/document.ts';
import { usePreferences } from '../../core/state/preferences.ts';
import { holderFor, unfinishedGrid } from '../../core/state/unfinished.ts';
import { Button } from '../../ui/Button.tsx';
import { Flyout } from '../../ui/Flyout.tsx';
import { onDemand } from '../../ui/on-demand.ts';
import { counted } from '../../ui/wording.ts';
import { artsToExport } from '../exporting/actions.ts';
import { isLarge } from './actions.ts';
import { CodeSettings } from './CodeSettings.tsx';
import { CodeView, PlainCode } from './CodeView.tsx';
import { ExportScope } from './ExportScope.tsx';
import { FormatTabs } from './FormatTabs.tsx';
import { lineOfFrame } from './frame-line.ts';
import { excerptOf, listingOf } from './listing.ts';
import { PackingAdvice } from './PackingAdvice.tsx';
import { retypeSprite } from './retyping.ts';
import type { TypingTarget } from './typing.ts';
import { WaitingCode } from './WaitingCode.tsx';
import { useWriter } from './writer.ts';

const SmallestCode = onDemand(() => import('./SmallestCode.tsx'));

export function ExportedCode({ spriteId }: { spriteId: string }) {
  // The committed project, not the draft: code is written when a gesture ends.
  const project = useDerived(() => projectOf(spriteId));
  const wholeProject = usePreferences((preferences) => preferences.wholeProject);
  const smallest = usePreferences((preferences) => preferences.smallest);
  const arts = useMemo(
    () => artsToExport(project, spriteId, wholeProject),
    [project, spriteId, wholeProject],
  );
  return smallest ? <SmallestCode arts={arts} /> : <ReadableCode spriteId={spriteId} arts={arts} />;
}

const FormatBar = memo(function FormatBar() {
  return (
    <div className="code-bar">
      <FormatTabs />
      <Flyout
        label="Code options"
        steady
        trigger={<Button label="Code options" icon={SlidersHorizontal} />}
      >
        <CodeSettings />
      </Flyout>
    </div>
  );
});

/** The export that the options describe. A one-layer sprite's text grid can be typed in. */
const ReadableCode = memo(function ReadableCode({
  spriteId,
  arts,
}: {
  spriteId: string;
  arts: readonly Art[];
}) {
  const frame = useDerived(() => current()?.frame ?? 0);
  const linked = useDerived(() => current()?.link !== undefined);
  const options = usePreferences((preferences) => preferences.code);
  const wholeProject = usePreferences((preferences) => preferences.wholeProject);
  const following = useDocument((document) => document.following);
  const projectId = useDocument(({ project }) => project.id);
  const art = arts.find(({ sprite }) => sprite.id === spriteId);
  const large = isLarge(arts);
  const dialect = chosenDialect(options);
  const write = useWriter(dialect);
  const live = useMemo(
    () => (large ? undefined : listingOf(arts, options, write)),
    [large, arts, options, write],
  );
  // `arts` has no draft in it, so it may not have the frame that is on the canvas.
  const hasFrame = art?.sprite.frames[frame] !== undefined;
  const { text, bytes, notes } = useMemo(
    () => live ?? excerptOf(art ?? arts[0]!, hasFrame ? frame : 0),
    [live, art, arts, frame, hasFrame],
  );
  const anchor = useMemo(
    () => ({
      key: `${spriteId} ${frame}`,
      line: live && hasFrame ? lineOfFrame(text, art, frame) : undefined,
    }),
    [spriteId, frame, hasFrame, art, text, live],
  );
  const editable =
    live !== undefined &&
    !following &&
    !linked &&
    !wholeProject &&
    options.format === 'grid' &&
    !dialect &&
    art?.sprite.layers.length === 1;

  const target: TypingTarget = {
    id: `${projectId} ${spriteId}`,
    async take(typed) {
      await retypeSprite(spriteId, typed);
      return listingOf(artsToExport(projectOf(spriteId), spriteId, false), options).text;
    },
    held: () => unfinishedGrid(spriteId),
    hold: holderFor(spriteId),
  };

  return (
    <>
      <FormatBar />
      <div className="code-notes">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {!editable && !linked && !following && art && <WaitingCode spriteId={spriteId} />}
        {options.format === 'xem' && <PackingAdvice arts={arts} options={options} />}
      </div>
      {live ? (
        <CodeView
          key={`${target.id} ${editable}`}
          text={text}
          path={dialect && DIALECTS[dialect].extension}
          anchor={anchor}
          target={editable ? target : undefined}
          wrap={options.format === 'xem'}
          numbered={false}
        />
      ) : (
        <PlainCode text={text} wrap={false} numbered={false} />
      )}
      <ExportScope>
        {/* Beside an array of bytes, a bare count would be taken for the array's. */}
        {bytes !== undefined && counted(bytes, 'byte') + (dialect ? ' of text' : '')}
      </ExportScope>
    </>
  );
});
