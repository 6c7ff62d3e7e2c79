import type { Anchors } from '../../engine/figure-anchors.ts';
import type { Point } from '../../engine/grid.ts';
import { ANCHOR_REACH } from '../../model/anchors.ts';
import { PLAYBACKS } from '../../model/clips.ts';
import { LIMITS } from '../../model/limits.ts';
import { isPlainName } from '../../model/names.ts';
import type { Look, NamedClip } from '../../model/types.ts';
import { readColour } from '../find/colours.ts';
import { type Palette, PARTICLE_FIELDS } from '../find/palettes.ts';
import { type SettingsOrigin, type Span, spanOf } from '../origin.ts';
import { field, numberOf, stringOf, type Table, type Value } from '../values/value.ts';

export interface Settings {
  readonly fps?: number;
  readonly look?: Partial<Look>;
  readonly durations?: readonly number[];
  readonly clips?: readonly NamedClip[];
  readonly anchors?: Anchors;
}

const LARGEST_SCALE = 64;

function numberWhere(test: (number: number) => boolean): (value: Value) => number | undefined {
  return (value) =>
    value.kind === 'number' && Number.isFinite(value.value) && test(value.value)
      ? value.value
      : undefined;
}

function listOf<T>(value: Value, read: (value: Value) => T | null | undefined): T[] | undefined {
  if (value.kind !== 'list') return undefined;
  const members = value.items.flatMap((item) => read(item.value) ?? []);
  return members.length === value.items.length ? members : undefined;
}

const colourOf = (value: Value) => readColour(value)?.colour;

const withoutGaps = <T extends object>(fields: T) =>
  Object.fromEntries(
    Object.entries(fields).filter(([, value]) => value !== undefined),
  ) as Partial<T>;

/**
 * What an object states beside its frames. Values that make no sense are passed over,
 * and a list of colours that is not its `palette` is taken as its particles.
 */
export function readSettings(
  record: Table,
  frameCount: number,
  palette: Palette | undefined,
): { settings: Settings; origin: SettingsOrigin } {
  const fields = new Map<string, Span>();
  const take = <T>(read: (value: Value) => T | undefined, name: string, ...aliases: string[]) => {
    const item = field(record, name, ...aliases);
    const result = item && read(item.value);
    if (result !== undefined && item?.span) fields.set(name, spanOf(item.span));
    return result;
  };
  take(stringOf, 'name');
  const sparks = (value: Value) =>
    value.kind === 'list' && value.span !== palette?.span ? listOf(value, colourOf) : undefined;
  const look = withoutGaps({
    outline: take(colourOf, 'outline'),
    diagonals: take(
      (value) => (value.kind === 'atom' ? Boolean(value.value) : undefined),
      'diagonals',
    ),
    flash: take((value) => colourOf(value) ?? undefined, 'flash'),
    alpha: take(
      numberWhere((alpha) => alpha >= 0 && alpha <= 1),
      'alpha',
      'opacity',
    ),
    scale: take(
      numberWhere((scale) => Number.isInteger(scale) && scale >= 1 && scale <= LARGEST_SCALE),
      'scale',
    ),
    particles: take(sparks, 'particles', ...PARTICLE_FIELDS, 'colors', 'colours'),
  });
  const durations = (value: Value) => {
    const beats = listOf(
      value,
      numberWhere((duration) => duration > 0),
    );
    return beats?.length === frameCount ? beats : undefined;
  };
  const settings = withoutGaps({
    fps: take(
      numberWhere((fps) => fps > 0 && fps <= LIMITS.fps),
      'fps',
      'frameRate',
    ),
    look: Object.keys(look).length > 0 ? look : undefined,
    durations: take(durations, 'durations'),
    clips: take((value) => readClips(value, frameCount), 'clips'),
    anchors: take((value) => readAnchors(value, frameCount), 'anchors'),
  });
  return { settings, origin: { container: spanOf(record.span), fields } };
}

function readPoint(value: Value): Point | undefined {
  if (value.kind !== 'table') return undefined;
  const [x = NaN, y = NaN] = ['x', 'y'].map((axis) => numberOf(field(value, axis)?.value));
  const isCell = [x, y].every((part) => Number.isInteger(part) && Math.abs(part) <= ANCHOR_REACH);
  return isCell ? { x, y } : undefined;
}

/** Each is a point, or a list of them. A list too short for the frames repeats, as in the engine. */
function readAnchors(anchors: Value, frameCount: number): Anchors | undefined {
  if (anchors.kind !== 'table') return undefined;
  const read = [...anchors.entries].flatMap(([name, { value }]) => {
    const points = readPoint(value) ?? listOf(value, readPoint)?.slice(0, frameCount);
    return points && isPlainName(name) && [points].flat().length > 0
      ? [[name, points] as const]
      : [];
  });
  return read.length === anchors.entries.size ? Object.fromEntries(read) : undefined;
}

function readClips(clips: Value, frameCount: number): NamedClip[] | undefined {
  if (clips.kind !== 'table') return undefined;
  return [...clips.entries].flatMap(([name, { value }]) => {
    if (value.kind !== 'table') return [];
    const [from = NaN, to = NaN] = ['from', 'to'].map((end) => numberOf(field(value, end)?.value));
    const playback =
      PLAYBACKS.find((way) => way === stringOf(field(value, 'playback')?.value)) ?? 'forward';
    const isInRange =
      Number.isInteger(from) && Number.isInteger(to) && from >= 0 && from <= to && to < frameCount;
    return isInRange ? [{ name, from, to, playback }] : [];
  });
}
