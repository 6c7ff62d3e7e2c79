import { create } from 'zustand';
import type { Target } from '../../formats/smallest/types.ts';
import { LIMITS } from '../../model/limits.ts';
import { Refusal } from '../../model/refusal.ts';

/** What sizes are measured against. It lasts until the page closes. */
export interface Budget {
  readonly bytes: number;
  readonly target: Target;
  /** The game's own code, which is only ever compressed. */
  readonly bundle?: { readonly name: string; readonly text: string };
}

const JS13K_BYTES = 13_312;

export const useBudget = create<Budget>(() => ({ bytes: JS13K_BYTES, target: 'zip' }));

export const TARGETS = [
  ['zip', 'Zip'],
  ['roadroller', 'Roadroller'],
] as const;

export async function setBundle(file: File): Promise<void> {
  if (file.size > LIMITS.sourceBytes) {
    throw new Refusal(
      `${file.name} is larger than ${LIMITS.sourceBytes / 2 ** 20} MB, the limit for code.`,
    );
  }
  const text = await file.text();
  if (text.includes('\0'))
    throw new Refusal(`${file.name} is not code. Give the game’s script before it is zipped.`);
  useBudget.setState({ bundle: { name: file.name, text } });
}
