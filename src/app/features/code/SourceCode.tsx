import { ArrowLeft } from 'lucide-react';
import { useMemo } from 'react';
import { asTyped } from '../../../model/splice.ts';
import { savesInPlace } from '../../../workspace/files.ts';
import { EditorLink } from '../../core/linked/EditorLink.tsx';
import { fileAt, useLinked } from '../../core/state/linked.ts';
import { usePreferences } from '../../core/state/preferences.ts';
import { useSetup } from '../../core/state/setup.ts';
import { useView, visitIn } from '../../core/state/view.ts';
import { Button } from '../../ui/Button.tsx';
import { Checkbox } from '../../ui/fields.tsx';
import { holdInFile, noteTyping, retypeFile } from '../linked/actions.ts';
import { FILE_COMMANDS } from '../linked/commands.ts';
import { CodeView } from './CodeView.tsx';
import { FormatTabs } from './FormatTabs.tsx';
import type { TypingTarget } from './typing.ts';

/** A linked sprite's own file, scrolled to the frame on the canvas, or a line that the user asked to see. */
export function SourceCode({ path }: { path: string }) {
  const { spriteId = '', frame = 0, link } = useSetup() ?? {};
  const visit = useView(visitIn);
  const isOwn = link?.path === path;
  const file = useLinked(({ files }) => files.get(path));
  const line = useLinked(({ contents }) => contents.get(path)?.lines.get(spriteId)?.[frame]);
  const read = useLinked(({ contents }) => contents.get(path));
  const problems = useMemo(() => read && [...read.damage, ...read.problems], [read]);
  const saveAsIPaint = usePreferences((preferences) => preferences.saveAsIPaint);
  const text = useMemo(() => asTyped(file?.text ?? ''), [file?.text]);
  const following = useLinked((linked) => linked.following);
  const target: TypingTarget = {
    id: path,
    take: (typed, base) => retypeFile(path, typed, base).then(() => typed),
    held: () => fileAt(path)?.unfinished,
    hold: (unfinished) => holdInFile(path, unfinished),
    onActive: (isActive) => noteTyping(isActive ? path : undefined),
  };
  return (
    <>
      <div className="code-bar">
        <FormatTabs />
      </div>
      {visit && (
        <div className="code-bar code-visit">
          <EditorLink place={{ path, line: visit.line }} isNamed />
          <Button icon={ArrowLeft} onPress={() => useView.setState({ visit: undefined })}>
            Back to the sprite
          </Button>
        </div>
      )}
      <div className="code-notes">
        {read?.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      <CodeView
        key={`${path} ${following} ${isOwn}`}
        text={text}
        path={path}
        anchor={
          visit ? { key: visit, line: visit.line } : { key: `${spriteId} ${frame} ${line}`, line }
        }
        problems={problems}
        marked={visit?.line}
        target={following || !isOwn ? undefined : target}
        wrap={false}
        numbered
      />
      <div className="code-bar source-foot">
        {file && savesInPlace(file) ? (
          <Checkbox checked={saveAsIPaint} onChange={() => FILE_COMMANDS.saveAsIPaint.run()}>
            {FILE_COMMANDS.saveAsIPaint.label}
          </Checkbox>
        ) : (
          <span className="hint">{file?.home.wayOut}</span>
        )}
      </div>
    </>
  );
}
