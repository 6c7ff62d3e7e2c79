import { Annotation } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { diffTexts } from '../../model/splice.ts';
import { useDocument } from '../state/document.ts';
import { messageOf, notify } from '../state/notices.ts';

/**
 * Takes `typed` in place of `base`, and resolves to the text that the picture will then give back.
 * Rejects with the reason if the code is unfinished.
 */
export type TakeTyping = (typed: string, base: string) => Promise<string>;

const PAUSE_MILLISECONDS = 200;

const FROM_OUTSIDE = Annotation.define<true>();

/** Keeps an editor's text and the picture's text in step, while either may change. */
export class Typing {
  take?: TakeTyping;
  private readonly view: EditorView;
  private readonly onObjection: (reason?: string) => void;
  /** The picture's text, and the editor's text that stands for it. They differ only in layout. */
  private truth = '';
  private base = '';
  /** The picture's next text, if that is only the result of what was typed. */
  private echo?: string;
  private pause?: ReturnType<typeof setTimeout>;
  private busy = false;

  constructor(view: EditorView, onObjection: (reason?: string) => void) {
    this.view = view;
    this.onObjection = onObjection;
  }

  readonly listeners = [
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(FROM_OUTSIDE)))
        return;
      this.markUnfinished(true);
      this.submitSoon();
    }),
    EditorView.domEventHandlers({
      blur: () => void (this.text === this.base ? this.revert() : this.submit()),
    }),
  ];

  private get text(): string {
    return this.view.state.doc.toString();
  }

  /** Shows a new text of the picture. Unfinished typing elsewhere in the code stays. */
  follow(truth: string): void {
    const isEcho = truth === this.echo;
    this.truth = truth;
    this.echo = undefined;
    if (isEcho) return;
    const [typed, changed] = [diffTexts(this.base, this.text), diffTexts(this.base, truth)];
    const typedFirst = typed.at + typed.before.length <= changed.at;
    if (
      this.text === this.base ||
      !(typedFirst || changed.at + changed.before.length <= typed.at)
    ) {
      this.offerBack();
      return this.revert();
    }
    const from = changed.at + (typedFirst ? typed.after.length - typed.before.length : 0);
    this.base = truth;
    this.change(from, changed.before, changed.after);
    this.submitSoon();
  }

  /** Drops whatever the picture has not taken. */
  revert(): void {
    clearTimeout(this.pause);
    const { at, before, after } = diffTexts(this.text, this.truth);
    this.base = this.truth;
    if (before || after) this.change(at, before, after);
    this.markUnfinished(false);
  }

  close(): void {
    clearTimeout(this.pause);
    if (!this.busy) this.offerBack();
    useDocument.setState({ unfinishedCode: false });
  }

  private offerBack(): void {
    const { text } = this;
    if (text === this.base) return;
    const action = { label: 'Copy it', run: () => void navigator.clipboard.writeText(text) };
    notify('Unfinished code was set aside.', { tone: 'problem', action });
  }

  private change(from: number, before: string, insert: string): void {
    this.view.dispatch({
      changes: { from, to: from + before.length, insert },
      annotations: FROM_OUTSIDE.of(true),
    });
  }

  private markUnfinished(unfinishedCode: boolean): void {
    useDocument.setState({ unfinishedCode });
    if (!unfinishedCode) this.onObjection(undefined);
  }

  private submitSoon(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.submit(), PAUSE_MILLISECONDS);
  }

  private async submit(): Promise<void> {
    clearTimeout(this.pause);
    const typed = this.text;
    if (this.busy) return this.submitSoon();
    if (typed === this.base || !this.take) return this.markUnfinished(false);
    this.busy = true;
    this.echo = typed;
    try {
      const echo = await this.take(typed, this.base);
      this.base = typed;
      this.echo = echo === this.truth ? undefined : echo;
      this.markUnfinished(this.text !== typed);
    } catch (error) {
      this.echo = undefined;
      if (this.text === typed) this.onObjection(messageOf(error));
    }
    this.busy = false;
  }
}
