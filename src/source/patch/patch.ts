import MagicString from 'magic-string';
import { Refusal } from '../../model/refusal.ts';
import type { Span } from '../origin.ts';
import { withLineEndsOf, withLineFeeds } from './line-ends.ts';

interface Edit extends Span {
  readonly text: string;
}

export const contains = (outer: Span, inner: Span) =>
  outer.file === inner.file && outer.from <= inner.from && inner.to <= outer.to;

export const placeOf = ({ file, from, to }: Span) => `${from}-${to}:${file}`;

/**
 * Replacements in the present texts. Offsets always refer to the texts as they are now. A file whose
 * lines end in CR alone is shown to the writers with LF, and gets its own line ends back in `apply`.
 */
export class Patch {
  readonly #storedText: (path: string) => string;
  readonly #texts = new Map<string, string>();
  readonly #edits = new Map<string, Edit>();

  constructor(textOf: (path: string) => string) {
    this.#storedText = textOf;
  }

  readonly textOf = (path: string): string => {
    if (!this.#texts.has(path)) this.#texts.set(path, withLineFeeds(this.#storedText(path)));
    return this.#texts.get(path)!;
  };

  read({ file, from, to }: Span): string {
    return this.textOf(file).slice(from, to);
  }

  /** Where the edits so far are. */
  get spans(): Span[] {
    return [...this.#edits.values()];
  }

  /** Whether an edit so far replaces all of a span. */
  covers(span: Span): boolean {
    return this.spans.some((edit) => contains(edit, span));
  }

  /** Whether a span of the patched text lies in what this patch put there. */
  wrote({ file, from }: Span): boolean {
    return [...this.#edits.values()].some((edit) => {
      const end = edit.file === file ? this.shifted(file, edit.to) : 0;
      return from < end && from >= end - edit.text.length;
    });
  }

  /** Asking twice for the same change is one change, since frames may share their source. */
  replace({ file, from, to }: Span, text: string): void {
    const edit = { file, from, to, text };
    const earlier = this.#edits.get(placeOf(edit));
    if (earlier && earlier.text !== text) throw clash();
    this.#edits.set(placeOf(edit), edit);
  }

  insert(file: string, at: number, text: string): void {
    if (text) this.replace({ file, from: at, to: at }, text);
  }

  /** A span's text with the edits so far, which are withdrawn so that the caller can move it. */
  take(span: Span): string {
    const inside = [...this.#edits.values()].filter((edit) => contains(span, edit));
    for (const edit of inside) this.#edits.delete(placeOf(edit));
    return withEdits(this.read(span), inside, span.from);
  }

  /** Where an offset lies once the patch is applied. */
  shifted(file: string, offset: number): number {
    let shift = 0;
    for (const edit of this.#edits.values())
      if (edit.file === file && edit.to <= offset) shift += edit.text.length - edit.to + edit.from;
    return offset + shift;
  }

  /** The new text of each file that changes. */
  apply(): Map<string, string> {
    const edits = [...this.#edits.values()];
    const changed = new Map<string, string>();
    for (const path of new Set(edits.map(({ file }) => file))) {
      const stored = this.#storedText(path);
      const own = edits
        .filter(({ file }) => file === path)
        .map((edit) => ({ ...edit, text: withLineEndsOf(stored, edit.text) }));
      const text = withEdits(stored, own, 0);
      if (text !== stored) changed.set(path, text);
    }
    return changed;
  }
}

const clash = () =>
  new Refusal('Two parts of this edit are written in one place, and need different text there.');

function withEdits(text: string, edits: readonly Edit[], start: number): string {
  const result = new MagicString(text);
  let done = start;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (edit.from < done || edit.to - start > text.length) throw clash();
    if (edit.from === edit.to) result.appendLeft(edit.from - start, edit.text);
    else result.update(edit.from - start, edit.to - start, edit.text);
    done = edit.to;
  }
  return result.toString();
}
