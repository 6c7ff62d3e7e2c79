import fc from 'fast-check';
import { expect, it } from 'vitest';
import { opened } from './testing.ts';

const KEYS = ['.', '1', '2', '3'];

const layouts = fc.record({
  form: fc.constantFrom('rows', 'template', 'tokens', 'packed', 'shared', 'mirror'),
  quote: fc.constantFrom("'", '"', '`'),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\ufeff'),
  gap: fc.constantFrom(',', ', ', ',\n\t', ", // it's a row\n  ", ', /* ], */ '),
  last: fc.constantFrom('', ',', ',\n'),
});
type Layout = typeof layouts extends fc.Arbitrary<infer T> ? T : never;

/** The first row always has paint, so that the grid stays a sprite. */
const grids = fc
  .tuple(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 3, max: 6 }))
  .chain(([width, height]) => {
    const row = fc.string({ unit: fc.constantFrom(...KEYS), minLength: width, maxLength: width });
    return fc
      .array(row, { minLength: height - 1, maxLength: height - 1 })
      .map((rows) => ['12'.padEnd(width, '3'), ...rows]);
  });

function sourceOf(
  { form, quote, lineEnd, mark, gap, last }: Layout,
  rows: readonly string[],
): string {
  const list = (members: readonly string[]) => `[${members.join(gap)}${last}]`;
  const strings = rows.map((row) => quote + row + quote);
  const digits = rows.map((row) => row.replaceAll('.', '0'));
  const data = digits
    .join('')
    .replace(/..?/g, ([low, high = '0']) =>
      String.fromCharCode(64 + Number(low) + 8 * Number(high)),
    );
  const frame = {
    rows: list(strings),
    template: `\`\n    ${rows.join('\n    ')}\n\``,
    tokens: list(digits.map((row) => `[${[...row].join(', ')}]`)),
    packed: quote + data + quote,
    shared: `[...TOP, ${strings.at(-1)}], [...TOP, ${strings.at(-1)}]`,
    mirror: `mir(${list(strings)})`,
  }[form];
  const lines = [
    `${mark}// Sprites`,
    "const mir = (rows) => rows.map((r) => r + [...r].reverse().join(''));",
    form === 'shared' ? `const TOP = ${list(strings.slice(0, -1))};` : '',
    `const bat = { width: ${rows[0]!.length * (form === 'mirror' ? 2 : 1)}, height: ${rows.length},`,
    form === 'packed'
      ? "bits: 3, palette: 'f8012a9c4',"
      : "palette: { 1: '#f80', 2: '#12a', 3: '#9c4' },",
    `frames: [${frame}] };`,
  ];
  return lines.join('\n').replaceAll('\n', lineEnd);
}

it('writes nothing when nothing is edited', () => {
  fc.assert(
    fc.property(layouts, grids, (layout, rows) => {
      expect(opened(sourceOf(layout, rows)).changes({}).size).toBe(0);
    }),
  );
});

it('gives the bytes that the painted sprite would have in the same layout', () => {
  const strokes = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...KEYS)), {
    maxLength: 8,
  });
  fc.assert(
    fc.property(layouts, grids, strokes, (layout, rows, points) => {
      const cells = rows.map((row) => [...row]);
      for (const [x, y, key] of points)
        cells[1 + (y % (rows.length - 1))]![x % rows[0]!.length] = key;
      const wanted = sourceOf(
        layout,
        cells.map((row) => row.join('')),
      );
      const { frames } = opened(wanted).found.text;
      expect(opened(sourceOf(layout, rows)).write({ frames })).toBe(wanted);
    }),
  );
});

it('reads back any other picture, of any size, and leaves the code around it', () => {
  const drawn = (source: string) =>
    opened(source).found.text.frames.map((rows) => rows.join('/').replaceAll('0', '.'));
  const around = (source: string) =>
    source.replace(/TOP = [^;]*|width: \d+, height: \d+|frames: [^;]*/g, '');
  fc.assert(
    fc.property(layouts, grids, grids, (layout, rows, others) => {
      // Shared rows cannot be resized apart from the rows that follow them.
      fc.pre(layout.form !== 'shared' || rows.length <= others.length);
      const [source, wanted] = [sourceOf(layout, rows), sourceOf(layout, others)];
      const written = opened(source).write({ frames: opened(wanted).found.text.frames });
      expect(drawn(written)).toEqual(drawn(wanted));
      expect(around(written)).toBe(around(source));
    }),
  );
});
