import { historyField } from '@codemirror/commands';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { useEffect, useRef, useState } from 'react';
import type { FileProblem } from '../../../source/reading.ts';
import { Button } from '../../ui/Button.tsx';
import { type EditorSettings, extensionsFor, LASTING_EXTENSIONS } from './code-mirror.ts';
import { changesBetween } from './differences.ts';
import { noteText } from './document-text.ts';
import { markProblems } from './problem-lines.ts';
import { type Objection, Typing, type TypingTarget } from './typing.ts';

export interface CodeEditorProps extends Omit<EditorSettings, 'editable'> {
  /** With LF line ends. */
  readonly text: string;
  /** A line, from 1, to scroll to whenever `key` changes. */
  readonly anchor?: { readonly key: unknown; readonly line?: number };
  /** In `text`. */
  readonly problems?: readonly FileProblem[];
  /** Without it the code is read-only. Another target needs another editor. */
  readonly target?: TypingTarget;
}

const FIELDS = { history: historyField };

/** Editors that were closed on unfinished code, so that its keystrokes can still be undone. */
const setAside = new Map<string, { readonly doc: string }>();

function startingState(text: string, target: TypingTarget | undefined, extensions: Extension) {
  const held = target?.held();
  const json = target && setAside.get(target.id);
  if (held && json?.doc === held.text) return EditorState.fromJSON(json, { extensions }, FIELDS);
  const state = EditorState.create({ doc: held?.base ?? text, extensions });
  noteText(state.doc, held?.base ?? text);
  return held ? state.update({ changes: changesBetween(held.base, held.text) }).state : state;
}

/** Code that follows the picture, and that the picture follows whenever it reads as a whole. */
export default function CodeEditor({
  text,
  anchor,
  target,
  path,
  wrap,
  numbered,
  marked,
  problems,
}: CodeEditorProps) {
  const parent = useRef<HTMLDivElement>(null);
  const editor = useRef<{ view: EditorView; typing: Typing; scrolledTo?: unknown }>(undefined);
  const latest = useRef({ text, target });
  const [settings] = useState(() => new Compartment());
  const [objection, setObjection] = useState<Objection>();
  const editable = target !== undefined;

  useEffect(() => void (latest.current = { text, target }));

  useEffect(() => {
    const first = latest.current;
    const state = startingState(first.text, first.target, [LASTING_EXTENSIONS, settings.of([])]);
    const view = new EditorView({ parent: parent.current!, state });
    const base = first.target?.held()?.base ?? first.text;
    const typing = new Typing(view, base, () => latest.current.target, setObjection);
    editor.current = { view, typing };
    const leave = () => void typing.leave();
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      if (first.target && typing.isUnfinished)
        setAside.set(first.target.id, view.state.toJSON(FIELDS));
      else setAside.delete(first.target?.id ?? '');
      leave();
      view.destroy();
    };
  }, [settings]);

  useEffect(() => {
    const { view, typing } = editor.current!;
    const travel = keymap.of([
      { key: 'Mod-z', run: () => (typing.travel('undo'), true) },
      { key: 'Mod-Shift-z', run: () => (typing.travel('redo'), true) },
      { key: 'Mod-y', run: () => (typing.travel('redo'), true) },
    ]);
    const extensions = [
      extensionsFor({ editable, path, wrap, numbered, marked }),
      travel,
      typing.listeners,
    ];
    view.dispatch({ effects: settings.reconfigure(extensions) });
  }, [settings, editable, path, wrap, numbered, marked]);

  useEffect(() => editor.current!.typing.follow(text), [text]);

  useEffect(
    () => markProblems(editor.current!.view, problems ?? [], latest.current.text),
    [problems],
  );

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
          <span>{objection.text}</span>
          {objection.collides && (
            <Button
              look="plain"
              preventFocusOnPress
              onPress={() => editor.current!.typing.insist()}
            >
              Keep mine
            </Button>
          )}
          <Button look="plain" preventFocusOnPress onPress={() => editor.current!.typing.revert()}>
            Revert
          </Button>
        </div>
      )}
    </div>
  );
}
