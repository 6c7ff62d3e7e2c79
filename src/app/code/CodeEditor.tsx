import { Annotation, StateEffect } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { diffTexts } from '../../model/splice.ts';
import { useDocument } from '../state/document.ts';
import { Button } from '../ui/Button.tsx';
import { type EditorSettings, extensionsFor } from './code-mirror.ts';

export interface CodeEditorProps extends Omit<EditorSettings, 'editable'> {
  /** With LF line ends. */
  readonly text: string;
  /** A line, from 1, to scroll to whenever `key` changes. */
  readonly anchor?: { readonly key: string; readonly line?: number };
  /** Takes typed text, or rejects with the reason. Without it the code is read-only. */
  readonly onType?: (text: string) => Promise<void>;
}

const TYPING_PAUSE_MILLISECONDS = 200;

const FROM_OUTSIDE = Annotation.define<true>();

function showText(view: EditorView, text: string): void {
  const { at, before, after } = diffTexts(view.state.doc.toString(), text);
  if (!before && !after) return;
  view.dispatch({
    changes: { from: at, to: at + before.length, insert: after },
    annotations: FROM_OUTSIDE.of(true),
  });
}

function lastStepWasTyping(): boolean {
  const { undo, redo } = useDocument.getState().history;
  return undo?.top.label === 'typing' && !redo;
}

/** Code that follows the picture, and that the picture follows whenever it reads as a whole. */
export default function CodeEditor({ text, anchor, onType, wrap, numbered }: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const scrolledTo = useRef<string>(undefined);
  const [objection, setObjection] = useState<string>();
  const editable = onType !== undefined;

  const submit = useEffectEvent((typed: string) =>
    onType?.(typed).then(
      () => setObjection(undefined),
      (error: Error) => setObjection(error.message),
    ),
  );
  const tidy = useEffectEvent(() => objection === undefined && showText(view.current!, text));

  useEffect(() => {
    const editor = (view.current = new EditorView({ parent: parent.current! }));
    return () => editor.destroy();
  }, []);

  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const flush = () => {
      clearTimeout(pause);
      pause = undefined;
      void submit(view.current!.state.doc.toString());
    };
    const listening = [
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (!docChanged) return;
        clearTimeout(pause);
        const typed = !transactions.some((transaction) => transaction.annotation(FROM_OUTSIDE));
        pause = typed ? setTimeout(flush, TYPING_PAUSE_MILLISECONDS) : undefined;
        if (!typed) setObjection(undefined);
      }),
      EditorView.domEventHandlers({ blur: () => void (pause ? flush() : tidy()) }),
    ];
    view.current!.dispatch({
      effects: StateEffect.reconfigure.of([extensionsFor({ editable, wrap, numbered }), listening]),
    });
  }, [editable, wrap, numbered]);

  useEffect(() => {
    // What is being typed is not rewritten under the cursor by its own echo.
    if (!(view.current!.hasFocus && lastStepWasTyping())) showText(view.current!, text);
  }, [text]);

  useEffect(() => {
    const { doc } = view.current!.state;
    if (!anchor?.line || anchor.key === scrolledTo.current || anchor.line > doc.lines) return;
    scrolledTo.current = anchor.key;
    const effects = EditorView.scrollIntoView(doc.line(anchor.line).from, {
      y: 'start',
      yMargin: 20,
    });
    if (!view.current!.hasFocus) view.current!.dispatch({ effects });
  }, [anchor, text]);

  return (
    <div className="code-view" ref={parent}>
      {objection && (
        <div className="objection" aria-live="polite">
          <span>{objection} The picture stays as it was.</span>
          <Button look="plain" preventFocusOnPress onPress={() => showText(view.current!, text)}>
            Revert
          </Button>
        </div>
      )}
    </div>
  );
}
