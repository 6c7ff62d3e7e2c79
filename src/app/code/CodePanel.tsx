import { SlidersHorizontal } from 'lucide-react';
import { useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { artsToExport, isLarge } from '../actions/exporting.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { current, useDerived } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { usePreferences } from '../state/preferences.ts';
import { Button } from '../ui/Button.tsx';
import { Segmented, Select } from '../ui/fields.tsx';
import { Flyout } from '../ui/Flyout.tsx';
import { Panel } from '../ui/Panel.tsx';
import { counted } from '../ui/wording.ts';
import { CodeSettings, setCodeOptions } from './CodeSettings.tsx';
import { lineOfFrame } from './frame-line.ts';
import { excerptOf, listingOf } from './listing.ts';
import { PackingAdvice } from './PackingAdvice.tsx';
import './code.css';

const FORMATS = [
  ['grid', 'Text grid'],
  ['xem', 'Packed'],
  ['game', 'Game-ready'],
] as const;

const SCOPES = [
  [false, 'This sprite'],
  [true, 'Whole project'],
] as const;

/** Scrolls to the rows of each frame that is selected, so that painting is seen to change them. */
function CodeText({ text, wrap }: { text: string; wrap: boolean }) {
  const view = useRef<HTMLPreElement>(null);
  const shownFrame = useRef<string>(undefined);
  const frameId = useDerived(() => current()?.sprite.frames[current()!.frame]?.id);
  useEffect(() => {
    const at = current();
    const line = at && shownFrame.current !== frameId ? lineOfFrame(text, at, at.frame) : undefined;
    if (line === undefined) return;
    shownFrame.current = frameId;
    view.current!.scrollTop = line * parseFloat(getComputedStyle(view.current!).lineHeight);
  }, [text, frameId]);
  return (
    <pre ref={view} role="region" aria-label="Code" tabIndex={0} data-wrap={wrap || undefined}>
      {text}
    </pre>
  );
}

export function CodePanel() {
  // The committed project, not the draft: code is written when a gesture ends.
  const project = useDocument((document) => document.project);
  const spriteId = useDerived(() => current()?.spriteId);
  const options = usePreferences((preferences) => preferences.code);
  const wholeProject = usePreferences((preferences) => preferences.wholeProject);
  const arts = useDeferredValue(
    useMemo(
      () => artsToExport(project, spriteId ?? '', wholeProject),
      [project, spriteId, wholeProject],
    ),
  );
  const excerpted = useDerived(() => (isLarge(arts) ? current() : undefined));
  const { text, bytes, notes } = useMemo(
    () => (excerpted ? excerptOf(excerpted, excerpted.frame) : listingOf(arts, options)),
    [arts, options, excerpted],
  );
  if (!spriteId) return null;

  const actions = (
    <>
      <CommandButton id="downloadCode" />
      <CommandButton id="copyCode" look="primary">
        Copy code
      </CommandButton>
    </>
  );
  return (
    <Panel name="code" title="Code" actions={actions}>
      <div className="code-bar">
        <Segmented
          label="Format"
          value={options.format}
          options={FORMATS}
          onChange={(format) => setCodeOptions({ format })}
        />
        <Flyout
          label="Code options"
          trigger={<Button label="Code options" icon={SlidersHorizontal} />}
        >
          <CodeSettings arts={arts} options={options} />
        </Flyout>
      </div>
      <div className="code-notes">
        {notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {options.format === 'xem' && <PackingAdvice arts={arts} options={options} />}
      </div>
      <CodeText text={text} wrap={options.format === 'xem' && !excerpted} />
      <div className="code-bar code-foot">
        <Select
          label="What to export"
          value={wholeProject}
          options={SCOPES}
          onChange={(whole) => usePreferences.setState({ wholeProject: whole })}
        />
        <span className="hint">{bytes !== undefined && counted(bytes, 'byte')}</span>
      </div>
    </Panel>
  );
}
