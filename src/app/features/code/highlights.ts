import { type Extension, RangeSetBuilder } from '@codemirror/state';
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { languageOf } from '../../../source/languages/languages.ts';
import { textOf } from './document-text.ts';
import { Tokens } from './tokens.ts';

const SOFT = Decoration.mark({ class: 'code-comment' });
const MARKS = {
  comment: SOFT,
  punctuation: SOFT,
  keyword: Decoration.mark({ class: 'code-keyword' }),
};

function marksInSight({ state, visibleRanges }: EditorView, tokens: Tokens) {
  const marks = new RangeSetBuilder<Decoration>();
  for (const range of visibleRanges)
    for (const { from, to, kind } of tokens.between(textOf(state.doc), range.from, range.to))
      marks.add(from, to, MARKS[kind]);
  return marks.finish();
}

/** Colours the code in sight, by the comments and strings of a path's language. Nothing is parsed. */
export const highlightsFor = (path: string): Extension =>
  ViewPlugin.define(
    (view) => {
      const tokens = new Tokens(languageOf(path).lexicon);
      return {
        marks: marksInSight(view, tokens),
        update({ changes, docChanged, viewportChanged }: ViewUpdate) {
          let first = Infinity;
          changes.iterChangedRanges((from) => (first = Math.min(first, from)));
          if (docChanged) tokens.changedAt(first);
          if (docChanged || viewportChanged) this.marks = marksInSight(view, tokens);
        },
      };
    },
    { decorations: ({ marks }) => marks },
  );
