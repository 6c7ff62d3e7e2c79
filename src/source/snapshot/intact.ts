import { literalsOf } from '../encodings/encodings.ts';
import { type PaletteOrigin, rowsIn, type Span } from '../origin.ts';
import type { Damage } from '../parsing/damage.ts';
import type { Parsed } from '../parsing/parsed.ts';
import type { FileProblem, FileReading, FoundSprite } from '../reading.ts';
import { positionsIn } from '../syntax/lines.ts';

const paletteSpans = (palette?: PaletteOrigin) => [
  palette?.container,
  ...Array.from(palette?.colours.values() ?? [], ({ literal }) => literal),
];

/** Everywhere that some part of a sprite is written. */
function spansOf({ origin: { frames, palette, variants, settings } }: FoundSprite): Span[] {
  return [
    ...frames.flatMap((frame) => [
      frame.definition,
      frame.list,
      ...literalsOf(frame),
      ...rowsIn(frame.cells).map(({ list }) => list),
    ]),
    ...paletteSpans(palette),
    ...variants.flatMap(({ swap, list }) => [list, ...paletteSpans(swap)]),
    settings?.container,
  ].filter((span) => span !== undefined);
}

/**
 * Leaves out the sprites that are partly written in a damaged stretch of any file, since what
 * was read of them is not what the game will draw, and reports the damage.
 */
export function keepIntact(
  reading: FileReading,
  file: Parsed,
  parsed: (path: string) => Parsed | undefined,
): FileReading {
  const positionOf = (offset: number) => positionsIn(file.text)(offset);
  const elsewhere: FileProblem[] = [];
  const harmful = new Set<Damage>();
  const sprites = reading.sprites.filter((sprite) =>
    spansOf(sprite).every((span) => {
      const damage = parsed(span.file)?.damage.find(
        ({ from, to }) => span.from < to && span.to > from,
      );
      if (!damage) return true;
      harmful.add(damage);
      if (span.file !== file.path && !sprite.doubtful) {
        const { line } = positionsIn(parsed(span.file)!.text)(damage.at);
        const message = `${sprite.text.name} needs ${span.file}, which is broken at line ${line}`;
        elsewhere.push({ line: sprite.frames[0]!.line, column: 1, message });
      }
      return false;
    }),
  );
  const own = file.damage
    .filter((damage) => !damage.isQuoted || harmful.has(damage))
    .map(({ at, message }) => ({ ...positionOf(at), message }));
  const damage = [...own, ...elsewhere];
  if (damage.length === 0 && harmful.size === 0) return reading;

  const ids = new Set(sprites.map(({ id }) => id));
  const notes = damage.map(({ line, message }) => `Line ${line}: ${message}.`);
  if (harmful.size > 0) notes.push('Sprites are left out while part of their code is broken.');
  return {
    ...reading,
    sprites,
    problems: reading.problems.filter(({ sprite }) => ids.has(sprite)),
    damage: [...damage, ...(reading.damage ?? [])],
    notes: [...notes, ...reading.notes],
  };
}
