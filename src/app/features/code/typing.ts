import { redo, undo } from '@codemirror/commands';
import { Annotation, Transaction } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import type { Direction } from '../../../model/history.ts';
import { mergeTexts } from '../../../source/merge/text.ts';
import type { Unfinished } from '../../../workspace/files.ts';
import { step } from '../../core/edits/transaction.ts';
import { useDocument } from '../../core/state/document.ts';
import { messageOf } from '../../ui/notices.ts';
import { changesBetween, leftOut } from './differences.ts';
import { noteText, textOf } from './document-text.ts';

/** The sprite or file that typing belongs to. */
export interface TypingTarget {
  readonly id: string;
  /**
   * Takes `typed` in place of `base`, and resolves to the text that the picture will then give back.
   * Rejects with the reason if the code is unfinished.
   */
  readonly take: (typed: string, base: string) => Promise<string>;
  readonly held: () => Unfinished | undefined;
  readonly hold: (unfinished: Unfinished | undefined) => void;
  /** Hears of the first keystroke, and of the user leaving once all of them are dealt with. */
  readonly onActive?: (isActive: boolean) => void;
}

/** Why the code in the editor is not the picture's. */
export interface Objection {
  readonly text: string;
  /** The picture's code has changed in the very place that was typed in. */
  readonly collides?: boolean;
}

const PAUSE_MILLISECONDS = 200;
const MOST_QUOTED = 40;

const FROM_OUTSIDE = Annotation.define<true>();

const COLLISION = {
  text: 'This part of the code has changed since you typed in it.',
  collides: true,
};

function generated(extra: string): Objection {
  const quoted = extra.length > MOST_QUOTED ? `${extra.slice(0, MOST_QUOTED)}…` : extra;
  return {
    text: `This code is generated from the picture, which has no place for “${quoted}”. Copy code leaves it out.`,
  };
}

/** Keeps an editor's text and the picture's text in step, while either may change. */
export class Typing {
  private readonly view: EditorView;
  private readonly target: () => TypingTarget | undefined;
  private readonly onObjection: (objection?: Objection) => void;
  /** The picture's text, and the editor's text that stands for it. They differ in layout, or in a collision. */
  private truth: string;
  private base: string;
  private collides = false;
  private isReverted = false;
  /** The picture's next text, if that is only the result of what was typed. */
  private echo?: string;
  private pause?: ReturnType<typeof setTimeout>;
  private submitting?: Promise<void>;

  /** The view's text was typed over `base`. */
  constructor(
    view: EditorView,
    base: string,
    target: () => TypingTarget | undefined,
    onObjection: (objection?: Objection) => void,
  ) {
    this.view = view;
    this.truth = this.base = base;
    this.target = target;
    this.onObjection = onObjection;
  }

  readonly listeners = [
    EditorView.updateListener.of(({ docChanged, transactions }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(FROM_OUTSIDE)))
        return;
      useDocument.setState({ unfinishedCode: true });
      this.target()?.onActive?.(true);
      this.submitSoon();
    }),
    EditorView.domEventHandlers({ blur: () => void this.leave() }),
  ];

  private get text(): string {
    return textOf(this.view.state.doc);
  }

  get isUnfinished(): boolean {
    return this.text !== this.base;
  }

  /** Shows a new text of the picture, with any unfinished typing carried over to it. */
  follow(truth: string): void {
    const isEcho = truth === this.echo;
    this.truth = truth;
    this.echo = undefined;
    if (isEcho) return;
    if (this.isUnfinished) this.carryOver(false);
    else this.showTruth();
  }

  /** Ends a collision in favour of what was typed. */
  insist(): void {
    this.carryOver(true);
  }

  /** Drops whatever the picture has not taken. The next undo in the editor brings it back. */
  revert(): void {
    this.base = this.truth;
    this.collides = false;
    this.view.dispatch({ changes: changesBetween(this.text, this.truth) });
    this.view.focus();
    this.isReverted = true;
    void this.submit();
  }

  /** Unfinished typing is undone key by key. What the picture has taken is in the editor's one history. */
  travel(direction: Direction): void {
    const isOwn =
      this.isUnfinished ||
      (direction === 'undo' ? this.isReverted : !useDocument.getState().history.redo);
    this.isReverted = false;
    if (!isOwn || !{ undo, redo }[direction](this.view)) step(direction);
  }

  /** Hands over the last keystrokes, as the user goes elsewhere. */
  async leave(): Promise<void> {
    const target = this.target();
    this.isReverted = false;
    if (this.pause) this.hold();
    await (this.pause ? this.submit() : this.submitting);
    if (this.view.hasFocus) return;
    // The layout of accepted typing gives way to the picture's.
    if (!this.isUnfinished && !this.echo) this.showTruth();
    target?.onActive?.(false);
  }

  private carryOver(isInsisting: boolean): void {
    let collides = false;
    const { text } = mergeTexts(this.base, this.text, this.truth, () => {
      collides = true;
      return 'mine';
    });
    this.collides = collides && !isInsisting;
    if (!this.collides) {
      this.base = this.truth;
      this.show(text);
    }
    this.submitSoon();
  }

  private showTruth(): void {
    this.base = this.truth;
    this.collides = this.isReverted = false;
    this.show(this.truth);
  }

  private show(text: string): void {
    if (text === this.text) return;
    const change = this.view.state.update({
      changes: changesBetween(this.text, text),
      annotations: [FROM_OUTSIDE.of(true), Transaction.addToHistory.of(false)],
    });
    noteText(change.newDoc, text);
    this.view.dispatch(change);
  }

  private hold(): void {
    this.target()?.hold(this.isUnfinished ? { base: this.base, text: this.text } : undefined);
  }

  private submitSoon(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => void this.submit(), PAUSE_MILLISECONDS);
  }

  private submit(): Promise<void> {
    clearTimeout(this.pause);
    this.pause = undefined;
    const next = this.submitting ? this.submitting.then(() => this.offer()) : this.offer();
    this.submitting = next;
    return next.then(() => {
      if (this.submitting !== next) return;
      this.submitting = undefined;
      this.hold();
      if (!this.pause) useDocument.setState({ unfinishedCode: false });
    });
  }

  private async offer(): Promise<void> {
    const [typed, target] = [this.text, this.target()];
    if (!target) return;
    if (!this.isUnfinished && this.collides) this.showTruth();
    if (this.collides) return this.onObjection(COLLISION);
    if (!this.isUnfinished) return this.onObjection(undefined);
    this.echo = typed;
    try {
      const echo = await target.take(typed, this.base);
      const extra = leftOut(typed, echo);
      this.base = extra ? echo : typed;
      this.echo = echo === this.truth ? undefined : echo;
      this.onObjection(extra ? generated(extra) : undefined);
    } catch (error) {
      this.echo = undefined;
      if (this.text === typed)
        this.onObjection({ text: `${messageOf(error)} The picture stays as it was.` });
    }
  }
}
