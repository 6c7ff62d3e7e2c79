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
const STROKE_SECONDS = 1 / 6;
const MOST_LIVE_CELLS = 65_536;

/** Each painter, and the time at which it is due. */
const painters = new Map<Painter, number>();
let timer: ReturnType<typeof setTimeout> | undefined;
let due = Infinity;
let stroke: LiveStroke | undefined;
/** When the stroke's latest moves are to be shown. */
let strokeDue = Infinity;

export const now = (): number => performance.now() / 1000;

export const prefersStillness = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

const moment = (): Moment => ({ time: now(), stroke: liveStroke() && stroke });

function wakeAt(time: number): void {
  if (time >= due || document.hidden) return;
  clearTimeout(timer);
  due = time;
  timer = setTimeout(paint, Math.ceil((time - now()) * 1000));
}

function paint(all = false): void {
  clearTimeout(timer);
  due = Infinity;
  const strokeMoved = strokeDue <= now();
  if (strokeMoved) {
    const live = liveStroke();
    stroke = live && { ...live, pixels: live.pixels.slice() };
    strokeDue = Infinity;
  }
  const shown = moment();
  for (const [painter, time] of painters) {
    if (all || strokeMoved || time <= shown.time) painters.set(painter, painter(shown));
  }
  wakeAt(Math.min(strokeDue, ...painters.values()));
}

/** Paints everything now, then sleeps until something changes. */
export const tick = (): void => paint(true);

export function animate(painter: Painter): () => void {
  painters.set(painter, painter(moment()));
  wakeAt(painters.get(painter)!);
  return () => painters.delete(painter);
}

onStroke(() => {
  const live = liveStroke();
  if (live && live.pixels.length > MOST_LIVE_CELLS) return;
  if (!live) stroke = undefined;
  if (strokeDue === Infinity) strokeDue = now() + STROKE_SECONDS;
  wakeAt(strokeDue);
});
document.addEventListener('visibilitychange', tick);
