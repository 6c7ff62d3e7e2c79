import { StateEffect } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useRef, useState } from 'react';
import { Button } from '../ui/Button.tsx';
import { type EditorSettings, extensionsFor } from './code-mirror.ts';
import { type TakeTyping, Typing } from './typing.ts';

export interface CodeEditorProps extends Omit<EditorSettings, 'editable'> {
  /** With LF line ends. */
  readonly text: string;
  /** A line, from 1, to scroll to whenever `key` changes. */
  readonly anchor?: { readonly key: string; readonly line?: number };
  /** Without it the code is read-only. */
  readonly onType?: TakeTyping;
}

/** Code that follows the picture, and that the picture follows whenever it reads as a whole. */
export default function CodeEditor({ text, anchor, onType, wrap, numbered }: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<{ view: EditorView; typing: Typing; scrolledTo?: string }>(undefined);
  const [objection, setObjection] = useState<string>();
  const editable = onType !== undefined;

  useEffect(() => {
    const view = new EditorView({ parent: parent.current! });
    const typing = new Typing(view, setObjection);
    editor.current = { view, typing };
    return () => {
      typing.close();
      view.destroy();
    };
  }, []);

  useEffect(() => {
    const { view, typing } = editor.current!;
    // The editor's own undo passes this key on only while there is unfinished typing to take back.
    const undo = keymap.of([{ key: 'Mod-z', run: () => (typing.revert(), true) }]);
    view.dispatch({
      effects: StateEffect.reconfigure.of([
        extensionsFor({ editable, wrap, numbered }),
        undo,
        typing.listeners,
      ]),
    });
  }, [editable, wrap, numbered]);

  useEffect(() => void (editor.current!.typing.take = onType), [onType]);
  useEffect(() => editor.current!.typing.follow(text), [text]);

  useEffect(() => {
    const { view, scrolledTo } = editor.current!;
    if (!anchor?.line || anchor.key === scrolledTo || anchor.line > view.state.doc.lines) return;
    editor.current!.scrolledTo = anchor.key;
    const effects = EditorView.scrollIntoView(view.state.doc.line(anchor.line).from, {
      y: 'start',
      yMargin: 20,
    });
    if (!view.hasFocus) view.dispatch({ effects });
  }, [anchor, text]);

  return (
    <div className="code-view" ref={parent}>
      {objection && (
        <div className="objection" aria-live="polite">
          <span>{objection} The picture stays as it was.</span>
          <Button look="plain" preventFocusOnPress onPress={() => editor.current!.typing.revert()}>
            Revert
          </Button>
        </div>
      )}
    </div>
  );
}
