import { setFlagsFromString } from 'node:v8';

/** Sets Node up for work that is over in seconds. Call it before the reader is loaded. */
export function tuneNode(): void {
  // Node 20 optimises so early and inlines so much that compiling takes 40% of a reading's CPU, small
  // or large. Later versions have other tiers and flags, and complain of flags that they do not know.
  if (!process.versions.v8.startsWith('11.')) return;
  setFlagsFromString('--interrupt-budget=1000000');
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=150');
}
