import { history, standardKeymap } from '@codemirror/commands';
import { EditorState, type Extension } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { highlightsFor } from './highlights.ts';
import { LATEST_CHANGE } from './latest-change.ts';
import { PROBLEM_LINES } from './problem-lines.ts';

export interface EditorSettings {
  readonly editable: boolean;
  /** Its extension tells the language, which is otherwise JavaScript. */
  readonly path?: string;
  readonly wrap: boolean;
  /** A file's own text, which has line numbers and shows its latest change. */
  readonly numbered: boolean;
  /** A line, from 1, to point out. */
  readonly marked?: number;
}

export const LASTING_EXTENSIONS: Extension = [
  // A lone CR stays a character, so that it is still there when the file is saved.
  EditorState.lineSeparator.of('\n'),
  // No keystrokes are grouped, so that undo can stop at the last text that the picture took.
  history({ minDepth: 1000, joinToEvent: () => false }),
  PROBLEM_LINES,
];

const MARK = Decoration.line({ class: 'code-marked' });

const markLine = (line: number) =>
  EditorView.decorations.compute(['doc'], ({ doc }) =>
    Decoration.set(line <= doc.lines ? MARK.range(doc.line(line).from) : []),
  );

export function extensionsFor({
  editable,
  path = '.js',
  wrap,
  numbered,
  marked,
}: EditorSettings): Extension {
  return [
    EditorView.clipboardInputFilter.of((text) => text.replaceAll('\r\n', '\n')),
    EditorState.readOnly.of(!editable),
    EditorView.contentAttributes.of({ 'aria-label': 'Code', tabindex: '0' }),
    highlightsFor(path),
    highlightSpecialChars(),
    keymap.of([
      { key: 'Escape', run: (view) => (view.contentDOM.blur(), true) },
      ...standardKeymap,
    ]),
    wrap ? EditorView.lineWrapping : [],
    numbered ? [lineNumbers(), LATEST_CHANGE] : [],
    marked ? markLine(marked) : [],
  ];
}
