import { LIMITS } from '../../model/limits.ts';
import { numberIn } from '../encodings/slots/fields.ts';
import type { Cell, Mark } from '../interpret/values.ts';
import type { PixelSlot } from '../origin.ts';
import { grouped } from '../tally.ts';
import type { Layout } from './drawing.ts';
import type { Paint, Visit } from './paint.ts';
import { areDivided } from './passes.ts';

const FEWEST_PIXELS = 6;
const MOST_PIXELS = 1 << 16;

const slotKey = ({ cell, field }: Mark, isDivided: boolean) =>
  isDivided ? `${cell.from} ${field?.divisor ?? 1}` : cell;

interface Point {
  readonly at: number;
  readonly x: number;
  readonly y: number;
}

/** The step from one to the next along an axis, if the points lie evenly on it. 0 if they do not tell. */
function pitchOf(
  points: readonly Point[],
  axis: 'x' | 'y',
  placeOf: (at: number) => number,
): number | undefined {
  const first = points[0]!;
  const origin = placeOf(first.at);
  const far = points.reduce((best, next) =>
    Math.abs(placeOf(next.at) - origin) > Math.abs(placeOf(best.at) - origin) ? next : best,
  );
  const pitch = (far[axis] - first[axis]) / (placeOf(far.at) - origin) || 0;
  if (pitch === 0 && placeOf(far.at) !== origin) return undefined;
  const slack = Math.max(0.01, Math.abs(pitch) * 0.4);
  return points.every(
    (point) => Math.abs(first[axis] + (placeOf(point.at) - origin) * pitch - point[axis]) <= slack,
  )
    ? pitch
    : undefined;
}

interface Fit {
  /** How many of the sequence make one line, and whether a line is a column. */
  readonly length: number;
  readonly isUpright: boolean;
  readonly along: number;
  readonly across: number;
}

/** The ways to cut a sequence into lines that put each point where it was painted. */
function* fitsOf(points: readonly Point[], count: number, size: number): Generator<Fit> {
  const sample =
    points.length > 48
      ? points.filter((_, at) => at % Math.ceil(points.length / 48) === 0)
      : points;
  for (const isUpright of [false, true])
    for (let length = 2; length < count && length <= LIMITS.side; length++) {
      const first = isUpright ? 'y' : 'x';
      const second = isUpright ? 'x' : 'y';
      const step = (at: number) => at % length;
      const line = (at: number) => Math.floor(at / length);
      if (pitchOf(sample, second, line) === undefined || pitchOf(sample, first, step) === undefined)
        continue;
      const [along, across] = [pitchOf(points, first, step), pitchOf(points, second, line)];
      if (along === undefined || across === undefined) continue;
      const pitches = [along, across, size].map(Math.abs).filter(Boolean);
      if (Math.max(...pitches) <= Math.min(...pitches) * 3.5)
        yield { length, isUpright, along, across };
    }
}

function slotOf({ cell, coding, field }: Mark, modulus: number | undefined): PixelSlot {
  const { file, from, to, quote } = cell;
  const slot = { file, from, to, quote, value: cell.value };
  if (modulus === undefined) return slot;
  const coded = { ...slot, coding: coding ?? (typeof cell.value === 'string' ? 10 : undefined) };
  const bias = field && typeof field.unit === 'number' ? field.unit - Number(numberIn(coded)) : 0;
  return {
    ...coded,
    bias: bias || 0,
    divisor: field?.divisor ?? 1,
    modulus: field?.modulus || modulus,
  };
}

/** How many values a field has. The top one of a number may be taken without a mask. */
function modulusOf(marks: readonly Mark[]): number {
  const [least = 1, next = least * 2] = [
    ...new Set(marks.map(({ field }) => field?.divisor ?? 1)),
  ].sort((a, b) => a - b);
  return marks.find(({ field }) => field?.modulus)?.field!.modulus ?? next / least;
}

function laidOut(
  sequence: readonly Mark[],
  { length, isUpright, along, across }: Fit,
  isDivided: boolean,
): Layout {
  const lines = Math.ceil(sequence.length / length);
  const [width, height] = isUpright ? [lines, length] : [length, lines];
  const modulus = isDivided ? modulusOf(sequence) : undefined;
  const slots = Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    const [step, line] = isUpright ? [y, x] : [x, y];
    const mark =
      sequence[
        (across < 0 ? lines - 1 - line : line) * length + (along < 0 ? length - 1 - step : step)
      ];
    return mark && slotOf(mark, modulus);
  });
  return { width, height, slots, isTurned: isUpright || along < 0 || across < 0 };
}

function bestFit(
  sequence: readonly Mark[],
  paints: readonly Paint[],
  isDivided: boolean,
  lineLength: number | undefined,
): Layout | undefined {
  if (sequence.length < FEWEST_PIXELS || sequence.length > MOST_PIXELS) return undefined;
  const places = new Map(sequence.map((mark, at) => [slotKey(mark, isDivided), at]));
  const points = paints.map(({ mark, x, y }) => ({
    at: places.get(slotKey(mark, isDivided))!,
    x,
    y,
  }));
  const count = sequence.length;
  // Packing may leave a few pixels over at the end.
  const spare = isDivided ? new Set(sequence.map(({ field }) => field?.divisor)).size - 1 : 0;
  const { width: size } = paints[0]!;
  // Its pixels touch and its lines are full, which tells the width from very few of them.
  const isSnug = (fit?: Fit) =>
    fit?.along === size && fit.across === size && count % fit.length <= spare;
  const cost = (fit: Fit) =>
    (fit.length === lineLength ? -5 : 0) +
    (count % fit.length <= spare ? 0 : 100) +
    (fit.isUpright ? 10 : 0) +
    (isSnug(fit) ? -4 : 0) +
    Math.abs(Math.log(fit.length ** 2 / count));
  const [fit, next] = [...fitsOf(points, count, size)].sort((a, b) => cost(a) - cost(b));
  if (!fit) return undefined;
  const last = points.reduce((most, { at }) => Math.max(most, at), 0);
  const whole = count - (count % fit.length);
  const layout = laidOut(
    count % fit.length <= spare && last < whole ? sequence.slice(0, whole) : sequence,
    fit,
    isDivided,
  );
  const isSure = !next || fit.length === lineLength || (isSnug(fit) && !isSnug(next));
  return { ...layout, isUnsure: !isSure, isOneLine: fit.across === 0 };
}

/**
 * The layout of flat or packed data, from where its cells were painted. `visits` are those that were
 * looked at, transparent ones included, and `around` gives every cell of the literal that was read.
 */
export function layoutOf(
  paints: readonly Paint[],
  visits: readonly Visit[],
  around: () => readonly Cell[],
): Layout | undefined {
  if (!Number.isFinite(paints[0]!.x + paints[0]!.y)) return undefined;
  const [painted, visited] = [paints.map(({ mark }) => mark), visits.map(({ mark }) => mark)];
  const isDivided = areDivided([...painted, ...visited]);
  const hasFields = painted.some(({ field }) => field);
  const isAlike = (mark: Mark) => !isDivided || !hasFields || mark.field !== undefined;
  const distinct = (marks: readonly Mark[]) => [
    ...new Map(marks.map((mark) => [slotKey(mark, isDivided), mark])).values(),
  ];
  const inOrder = distinct([...visited.filter(isAlike), ...painted]);
  const sorted = (marks: readonly Mark[], sign: number) =>
    marks.toSorted(
      (a, b) =>
        a.cell.from - b.cell.from || sign * ((a.field?.divisor ?? 1) - (b.field?.divisor ?? 1)),
    );
  // Where each line has a loop of its own, that shows its length however little is painted.
  const lines = [...grouped(visits, ({ loop }) => loop).values()];
  const lineLength =
    lines.length > 1 ? distinct(lines[0]!.map(({ mark }) => mark)).length : undefined;
  const fit = (marks: readonly Mark[]) => bestFit(marks, paints, isDivided, lineLength);
  // Where the transparent cells were dropped beforehand, the whole literal is the picture.
  const whole = () => {
    const models = [
      ...grouped(painted, ({ field }) => (isDivided ? field?.divisor : 0)).values(),
    ].map(([mark]) => mark!);
    const cells = around().flatMap((cell) =>
      models.map((model) => ({
        ...model,
        cell,
        field: model.field && { ...model.field, unit: unitIn(cell, model) },
      })),
    );
    return distinct([...cells, ...painted]);
  };
  const first = fit(inOrder);
  if (first && !first.isTurned) return first;
  const others = [fit(sorted(inOrder, 1)), isDivided ? fit(sorted(inOrder, -1)) : undefined];
  const found =
    others.find((layout) => layout && !layout.isTurned) ?? first ?? others.find(Boolean);
  // One cell alone, such as a colour that was picked from a list, shows no picture.
  if (found || distinct(painted).length < 2) return found;
  return fit(sorted(whole(), 1)) ?? (isDivided ? fit(sorted(whole(), -1)) : undefined);
}

/** The number of a cell that is written like the model's. */
function unitIn(cell: Cell, { cell: own, coding, field }: Mark): number {
  const numberOf = ({ value }: Cell) => Number(numberIn({ value, coding }));
  return numberOf(cell) + Number(field!.unit) - numberOf(own);
}

/** The picture that some rectangles make, where cells stand for runs of pixels and not for one each. */
export function pictureOf(paints: readonly Paint[]): Layout | undefined {
  const unit = paints[0]!.height;
  const isWhole = (length: number) => Math.abs(length / unit - Math.round(length / unit)) < 0.01;
  const [left, top] = (['x', 'y'] as const).map((axis) =>
    paints.reduce((least, paint) => Math.min(least, paint[axis]), Infinity),
  ) as [number, number];
  const isEven = paints.every(
    ({ x, y, width, height }) =>
      height === unit && isWhole(width) && isWhole(x - left) && isWhole(y - top),
  );
  const isInReadingOrder = paints.every(
    (paint, at) =>
      at === 0 ||
      paint.y > paints[at - 1]!.y ||
      (paint.y === paints[at - 1]!.y && paint.x > paints[at - 1]!.x),
  );
  const areRuns = new Set(paints.map(({ mark }) => mark.cell)).size >= FEWEST_PIXELS;
  if (!areRuns || !(unit > 0) || !isEven || !isInReadingOrder || paints.length < FEWEST_PIXELS * 2)
    return undefined;
  const width = Math.round(
    paints.reduce((most, paint) => Math.max(most, paint.x + paint.width - left), 0) / unit,
  );
  const height = Math.round((paints.at(-1)!.y - top) / unit) + 1;
  if (
    Math.min(width, height) < 3 ||
    Math.max(width, height) > LIMITS.side ||
    paints.length < height * 1.5
  )
    return undefined;
  const tokens = Array<string>(width * height).fill('');
  for (const { x, y, width: run, colour } of paints) {
    const start = Math.round((y - top) / unit) * width + Math.round((x - left) / unit);
    tokens.fill(colour === null ? '' : (colour ?? '?'), start, start + Math.round(run / unit));
  }
  // The padding of short rows is painted apart from their cells, and shows no picture.
  return tokens.every((token) => token === '') ? undefined : { width, height, slots: [], tokens };
}
