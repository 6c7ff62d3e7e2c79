import { history, standardKeymap } from '@codemirror/commands';
import { indentService } from '@codemirror/language';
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

/** After a line that opens something, a new line is as deep as the next one, or else one step deeper. */
const INDENTING = indentService.of((context, offset) => {
  const { doc } = context.state;
  const { text, from, to } = doc.lineAt(offset);
  const depthOf = (line: string) => context.countColumn(line, line.search(/\S|$/));
  const own = depthOf(text);
  if (!/[([{:]\s*(?:(?:\/\/|#|--) .*)?$/.test(text.slice(0, offset - from))) return own;
  const next = depthOf(doc.lineAt(Math.min(doc.length, to + 1)).text);
  return next > own ? next : own + context.unit;
});

export const LASTING_EXTENSIONS: Extension = [
  // A lone CR stays a character, so that it is still there when the file is saved.
  EditorState.lineSeparator.of('\n'),
  // No keystrokes are grouped, so that undo can stop at the last text that the picture took.
  history({ minDepth: 1000, joinToEvent: () => false }),
  INDENTING,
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
