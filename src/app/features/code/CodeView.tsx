import { useEffect, useRef, useState } from 'react';
import { create } from 'zustand';
import { afterFrame } from '../../core/linked/after-frame.ts';
import { onDemand } from '../../ui/on-demand.ts';
import type { CodeEditorProps } from './CodeEditor.tsx';

/** The editor's code is large, so it is left until the rest of the page has long been usable. */
const DELAY_MILLISECONDS = 1500;
const MOST_PLAIN_LINES = 200;
const LONG_TEXT = 50_000;

export function PlainCode({ text, anchor, wrap }: CodeEditorProps) {
  const view = useRef<HTMLPreElement>(null);
  const line = anchor?.line ?? 1;
  const first = Math.max(0, line - MOST_PLAIN_LINES / 2);
  useEffect(() => {
    view.current!.scrollTop =
      (line - first - 2) * parseFloat(getComputedStyle(view.current!).lineHeight);
  }, [line, first]);
  return (
    <pre
      ref={view}
      className="code-view"
      data-wrap={wrap || undefined}
      role="textbox"
      aria-label="Code"
      aria-readonly
      aria-multiline
      tabIndex={0}
    >
      {text
        .split('\n', first + MOST_PLAIN_LINES)
        .slice(first)
        .join('\n')}
    </pre>
  );
}

const CodeEditor = onDemand(() => import('./CodeEditor.tsx'), { placeholder: PlainCode });

const useWanted = create(() => false);
const want = () => useWanted.setState(true);
setTimeout(want, DELAY_MILLISECONDS);

export function CodeView(props: CodeEditorProps) {
  const [isNeeded] = useState(
    () => props.marked !== undefined || props.target?.held() !== undefined,
  );
  const wanted = useWanted() || isNeeded;
  // The editor of a long text starts after the frame in which all the other panels change.
  const [hasRoom, setHasRoom] = useState(props.text.length < LONG_TEXT);
  useEffect(() => {
    if (!hasRoom) void afterFrame().then(() => setHasRoom(true));
  }, [hasRoom]);
  return (
    <div className="code-holder" onPointerEnter={want}>
      {wanted && hasRoom ? <CodeEditor {...props} /> : <PlainCode {...props} />}
    </div>
  );
}
