import { Refusal } from '../../model/refusal.ts';
import type { SpriteText } from '../../model/text.ts';
import type { Look, NamedClip } from '../../model/types.ts';
import type { SettingsOrigin, Span } from '../origin.ts';
import type { FoundSprite } from '../reading.ts';
import { fieldOf, fieldsOf, isBracketed, membersOf } from './brackets.ts';
import { fieldCode } from './fields.ts';
import { appendToList, rewriteList } from './lists.ts';
import { spellColour } from './notation.ts';
import type { Patch } from './patch.ts';
import { nullIn, quoted, quoteIn } from './quoting.ts';
import { isColourLiteral } from './speller.ts';

export interface Settings {
  readonly fps?: number;
  readonly look?: Partial<Look>;
}

type Setting = Look[keyof Look];

export const isSame = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

const byName = ({ fps, look }: Settings): Record<string, Setting | undefined> => ({ fps, ...look });

/** The settings that differ and have a place in the source. */
export function changedSettings(origin: SettingsOrigin | undefined, old: Settings, next: Settings) {
  return Object.entries(byName(next)).flatMap(([name, value]) => {
    const span = origin?.fields.get(name);
    return span && value !== undefined && !isSame(value, byName(old)[name])
      ? [{ name, span, value }]
      : [];
  });
}

export const hasSetting = (settings: Settings, name: string, value: Setting) =>
  isSame(byName(settings)[name], value);

function settingCode(patch: Patch, file: string, value: Setting, old = ''): string {
  if (typeof value === 'string') {
    if (isColourLiteral(old) || /^['"]/.test(old)) return spellColour(old, value);
    return quoted(value, quoteIn(patch.textOf(file), file), file);
  }
  if (value === null) return nullIn(file);
  if (typeof value !== 'object') return String(value);
  return `[${value.map((colour) => settingCode(patch, file, colour)).join(', ')}]`;
}

function writeList(
  patch: Patch,
  list: Span,
  old: readonly Setting[],
  next: readonly Setting[],
): void {
  if (isSame(old, next)) return;
  const text = patch.textOf(list.file);
  const members = isBracketed(text, list) ? membersOf(text, list) : undefined;
  if (members?.length !== old.length)
    throw new Refusal(
      `${patch.read(list)} is not a list that is written out here, so it cannot be changed.`,
    );
  const plan = next.map((value, at) => {
    const model = members[at] ?? members.at(-1);
    const code = () => settingCode(patch, list.file, value, model && patch.read(model));
    if (at >= old.length) return code();
    if (value !== old[at]) patch.replace(members[at]!, code());
    return at;
  });
  rewriteList(patch, list, plan);
}

export function writeSettings(
  patch: Patch,
  origin: SettingsOrigin | undefined,
  old: Settings,
  next: Settings,
): void {
  for (const { name, span, value } of changedSettings(origin, old, next)) {
    const code = patch.read(span);
    if (Array.isArray(value)) {
      writeList(patch, span, old.look?.particles ?? [], value);
      continue;
    }
    const isShorthand = /[{,]\s*$/.test(
      patch.textOf(span.file).slice(Math.max(0, span.from - 80), span.from),
    );
    const label = isShorthand && code === name ? `${name}: ` : '';
    patch.replace(span, label + settingCode(patch, span.file, value, code));
  }
}

/** Durations and clips, as they are when nothing states them. */
export function timingOf({ frames, durations, clips = [] }: SpriteText) {
  return {
    durations: frames.map((_, at) => durations?.[at] ?? 1),
    clips: clips.map(({ name, from, to, playback = 'forward' }) => ({ name, from, to, playback })),
  };
}

export function writeTiming(patch: Patch, found: FoundSprite, edited: SpriteText): void {
  const [old, next] = [timingOf(found.text), timingOf({ clips: found.text.clips, ...edited })];
  const durations = found.origin.settings?.fields.get('durations');
  const clips = found.origin.settings?.fields.get('clips');
  if (durations) writeList(patch, durations, old.durations, next.durations);
  else if (next.durations.some((duration) => duration !== 1))
    throw new Refusal('The code has no place for the durations of frames.');
  if (isSame(old.clips, next.clips)) return;
  if (!clips || !isBracketed(patch.textOf(clips.file), clips))
    throw new Refusal('The code has no place for clips.');
  writeClips(patch, clips, next.clips);
}

function writeClips(patch: Patch, table: Span, clips: readonly NamedClip[]): void {
  const { file } = table;
  const text = patch.textOf(file);
  const fields = membersOf(text, table).map((member) => fieldOf(text, member));
  const plan = clips.map(({ name, from, to, playback = 'forward' }) => {
    const at = fields.findIndex((field) => field?.name === name);
    const body = fields[at]?.value;
    const codes = new Map([
      ['from', String(from)],
      ['to', String(to)],
      ['playback', quoted(playback, quoteIn(text, file), file)],
    ]);
    for (const { name: part, value } of body ? fieldsOf(text, body) : []) {
      if (codes.has(part)) patch.replace(value, codes.get(part)!);
      codes.delete(part);
    }
    if (playback === 'forward') codes.delete('playback');
    const missing = Array.from(codes, ([part, code]) =>
      fieldCode(patch, body ?? table, part, code),
    );
    if (!body) return fieldCode(patch, table, name, `{ ${missing.join(', ')} }`);
    appendToList(patch, body, missing);
    return at;
  });
  rewriteList(patch, table, plan);
}
