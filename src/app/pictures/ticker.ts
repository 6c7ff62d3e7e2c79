import { type LiveStroke, liveStroke, onStroke } from '../state/live-stroke.ts';

export interface Moment {
  /** Seconds, the same for every picture, so that they move together. */
  readonly time: number;
  /** A still copy of the stroke being drawn. */
  readonly stroke?: LiveStroke;
}

/** Draws a moment, and returns the time at which it will next look different. */
export type Painter = (moment: Moment) => number;

/** A stroke reaches the small pictures at most this often, and on huge sprites only when it ends. */
const STROKE_SECONDS = 1 / 12;
const MOST_LIVE_CELLS = 65_536;

const painters = new Set<Painter>();
let timer: ReturnType<typeof setTimeout> | undefined;
let due = Infinity;
let stroke: LiveStroke | undefined;
let strokeMoved = false;

export const now = (): number => performance.now() / 1000;

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

function wakeAt(time: number): void {
  if (time >= due || document.hidden) return;
  clearTimeout(timer);
  due = time;
  timer = setTimeout(tick, Math.ceil((time - now()) * 1000));
}

function moment(): Moment {
  if (strokeMoved) {
    const live = liveStroke();
    stroke = live && { ...live, pixels: live.pixels.slice() };
    strokeMoved = false;
  }
  return { time: now(), stroke };
}

/** Paints everything now, then sleeps until something changes. */
export function tick(): void {
  clearTimeout(timer);
  due = Infinity;
  const shown = moment();
  wakeAt(Math.min(...[...painters].map((paint) => paint(shown))));
}

export function animate(painter: Painter): () => void {
  painters.add(painter);
  wakeAt(painter(moment()));
  return () => painters.delete(painter);
}

onStroke(() => {
  const live = liveStroke();
  if (live && live.pixels.length > MOST_LIVE_CELLS) return;
  strokeMoved = true;
  wakeAt(now() + STROKE_SECONDS);
});
document.addEventListener('visibilitychange', tick);
