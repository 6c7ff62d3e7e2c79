import type { Size } from './grid.ts';
import type { Plot } from './shapes.ts';

/** Each glyph is its character and five octal digits: a row each, with the left pixel as 4. */
const GLYPHS =
  'A25755B65656C34443D65556E74647F74644G34553H55755I72227J11152K55655L44447M57755' +
  'N65555O25552P65644Q25563R65655S34216T72222U55557V55552W55775X55255Y55222Z71247' +
  '075557126227261247361216455711574616634757771222875757975716' +
  '.00002,00024!22202?61202:02020;02024\'22000"55000-00700+02720=07070*52500/11244' +
  '\\44211(12221)42224[32223]62226<12421>42124_00007#57575%51245$36236&25253@25743' +
  '^25000|22222{32623}62326~03600`42000 00000';

function glyphOf(character: string): string {
  for (let at = 0; at < GLYPHS.length; at += 6) {
    if (GLYPHS[at] === character) return GLYPHS.slice(at + 1, at + 6);
  }
  return glyphOf('?');
}

const linesOf = (words: string) =>
  words
    .toUpperCase()
    .split('\n')
    .map((line) => [...line]);

export function measureText(words: string): Size {
  const lines = linesOf(words);
  return {
    width: Math.max(0, ...lines.map((line) => line.length * 4 - 1)),
    height: lines.length * 6 - 1,
  };
}

/** Plots text in the 3x5 font, from its top left corner. It has capitals only; what it lacks is `?`. */
export function text(words: string, x: number, y: number, plot: Plot): void {
  linesOf(words).forEach((line, lineNumber) =>
    line.forEach((character, place) =>
      [...glyphOf(character)].forEach((bits, row) => {
        for (let column = 0; column < 3; column++) {
          if (Number(bits) & (4 >> column)) plot(x + place * 4 + column, y + lineNumber * 6 + row);
        }
      }),
    ),
  );
}
