import fc from 'fast-check';
import { fromChannels } from './colour.ts';
import { blankKey } from './keys.ts';
import { fromText, type SpriteText } from './text.ts';
import type { Art, Colour, Look, NamedClip, Variant } from './types.ts';

const AWKWARD_NAMES = [
  ['slime', 'Slime', 'slime a', 'slime top', 'palette', 'sprites', 'all frames', 'mirror'],
  ['', ' ', 'class', 'json', 'url', '8 ball', '1', '👾', 'épée', 'undefined', 'null'],
  ['__proto__', 'constructor', 'toString', 'frames', 'a"b</script>', '<!--', '*/', '${x}`'],
  ["it's", 'back\\slash', 'two\nlines', 'a\u2028b'],
].flat();

const KEYS = [...'abgGkw019. _-#\'"\\`$</*!éÀ█😀𝒳'];

const arbitraryName = fc.oneof(
  { arbitrary: fc.constantFrom(...AWKWARD_NAMES), weight: 4 },
  fc.string({ unit: 'binary', maxLength: 6 }),
);

const byte = fc.integer({ min: 0, max: 255 });
const doubledDigit = fc.integer({ min: 0, max: 15 }).map((digit) => digit * 17);

/** Colours of one kind: those that 3 digits hold, opaque ones, or any at all. */
function coloursOf(kind: 'short' | 'opaque' | 'any'): fc.Arbitrary<Colour> {
  const channel = kind === 'short' ? doubledDigit : byte;
  const alpha = kind === 'any' ? fc.oneof(fc.constantFrom(255, 0), byte) : fc.constant(255);
  return fc.tuple(channel, channel, channel, alpha).map((channels) => fromChannels(...channels));
}

const fps = fc.constantFrom(8, 1, 6, 12, 7.5, 60);

function looks(colour: fc.Arbitrary<Colour>): fc.Arbitrary<Partial<Look>> {
  const fields = {
    outline: fc.option(colour),
    diagonals: fc.boolean(),
    flash: colour,
    alpha: fc.constantFrom(1, 0.8, 0.25),
    scale: fc.integer({ min: 1, max: 3 }),
    particles: fc.array(colour, { maxLength: 2 }),
  };
  return fc.record(fields, { requiredKeys: [], noNullPrototype: true });
}

const withDistinctNames = <Item extends { name: string }>(item: fc.Arbitrary<Item>) =>
  fc.uniqueArray(item, { maxLength: 3, selector: ({ name }) => name });

function variants(keys: string[], colour: fc.Arbitrary<Colour>): fc.Arbitrary<Variant[]> {
  const swap = fc
    .subarray(keys)
    .chain((swapped) => fc.tuple(...swapped.map((key) => fc.tuple(fc.constant(key), colour))))
    .map((pairs) => Object.fromEntries(pairs));
  const look = looks(colour).filter((overrides) => Object.keys(overrides).length > 0);
  return withDistinctNames(
    fc.record(
      { name: arbitraryName, swap, fps, look },
      { requiredKeys: ['name', 'swap'], noNullPrototype: true },
    ),
  );
}

function clips(frameCount: number): fc.Arbitrary<NamedClip[]> {
  const frame = fc.nat(frameCount - 1);
  const playback = fc.constantFrom('forward', 'reverse', 'pingpong', 'once');
  return withDistinctNames(
    fc.tuple(arbitraryName, frame, frame, playback).map(([name, one, other, way]) => ({
      name,
      from: Math.min(one, other),
      to: Math.max(one, other),
      playback: way,
    })),
  );
}

interface Shape {
  readonly width: number;
  readonly height: number;
  readonly frameCount: number;
  readonly symmetric: boolean;
}

/** Frames that each keep some of the rows of a common body. */
function frames(keys: string[], shape: Shape): fc.Arbitrary<string[][]> {
  const exactly = <Item>(item: fc.Arbitrary<Item>, length: number) =>
    fc.array(item, { minLength: length, maxLength: length });
  const reflect = (cells: string[]) =>
    cells.map((_, x) => cells[Math.min(x, cells.length - 1 - x)]);
  const row = exactly(fc.constantFrom(...keys), shape.width).map((cells) =>
    (shape.symmetric ? reflect(cells) : cells).join(''),
  );
  const changes = exactly(fc.option(row, { freq: 2 }), shape.height);
  return fc
    .tuple(exactly(row, shape.height), exactly(changes, shape.frameCount))
    .map(([body, changed]) => changed.map((rows) => rows.map((own, y) => own ?? body[y]!)));
}

interface ArtBounds {
  /** The most palette entries: 12 unless given. */
  readonly maxColours?: number;
  /** Whether an entry may lack a colour: true unless given. */
  readonly colourless?: boolean;
}

/** Small one-layer sprites that use every feature, with names and keys that are hard to quote. */
export function arbitraryArt(bounds: ArtBounds = {}): fc.Arbitrary<Art> {
  const { maxColours = 12, colourless = true } = bounds;
  return fc
    .record({
      keys: fc.shuffledSubarray(KEYS, {
        minLength: 1,
        maxLength: Math.min(maxColours, KEYS.length),
      }),
      kind: fc.constantFrom('short', 'opaque', 'any'),
      width: fc.integer({ min: 1, max: 9 }),
      height: fc.integer({ min: 1, max: 8 }),
      frameCount: fc.integer({ min: 1, max: 4 }),
      symmetric: fc.boolean(),
    })
    .chain(({ keys, kind, ...shape }) => {
      const colour = coloursOf(kind);
      const entryColour = colourless ? fc.option(colour, { freq: 12 }) : colour;
      const entries = keys.map((key) => entryColour.map((value) => ({ key, colour: value })));
      const blank = blankKey(keys.map((key) => ({ key, colour: null })));
      const durations = fc.array(fc.constantFrom(1, 2, 3, 0.5), { maxLength: shape.frameCount });
      return fc.record(
        {
          name: arbitraryName,
          palette: fc.tuple(...entries),
          frames: frames([blank, blank, ...keys], shape),
          fps,
          durations,
          clips: clips(shape.frameCount),
          variants: variants(keys, colour),
          look: looks(colour),
        },
        { requiredKeys: ['name', 'palette', 'frames'] },
      );
    })
    .map(fromText);
}

/** A sprite from frames of rows. Each letter in `colours` is a key. */
export function artOfRows(
  frames: string[][],
  colours: Record<string, string | null> = { a: '#aa0000', b: '#00bb00', c: '#0000cc' },
  rest: Partial<SpriteText> = {},
): Art {
  const palette = Object.entries(colours).map(([key, colour]) => ({ key, colour }));
  return fromText({ name: 'moth', palette, frames, ...rest });
}
