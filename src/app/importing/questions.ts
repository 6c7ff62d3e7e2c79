import { create } from 'zustand';
import type { Question } from '../../formats/import/plan.ts';
import { dialogOpener } from '../state/dialog.ts';

/** What the user chose from the menu, if the files did not just arrive. */
export type Intent = 'slice' | 'palette';

/** The import dialog asks the first of these. Closing it drops the rest. */
export const useQuestions = create<{ questions: readonly Question[]; intent?: Intent }>(() => ({
  questions: [],
}));

const openImportDialog = dialogOpener(() => import('./ImportDialog.tsx'));

export function askAbout(questions: readonly Question[], intent?: Intent): void {
  useQuestions.setState({ questions, intent });
  openImportDialog();
}

/** Moves on to the next question. Returns whether there is none. */
export function finishQuestion(): boolean {
  useQuestions.setState(({ questions }) => ({ questions: questions.slice(1) }));
  return useQuestions.getState().questions.length === 0;
}
