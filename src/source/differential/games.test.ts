import { describe, expect, it } from 'vitest';
import { freeKeys } from '../../model/keys.ts';
import { Refusal } from '../../model/refusal.ts';
import type { SpriteText } from '../../model/text.ts';
import type { FoundSprite } from '../reading.ts';
import { SourceSet } from '../source-set.ts';
import { inOrder, writeSprite } from '../write/write.ts';
import { codeOf, ENCODINGS, type Game, PAINTERS, PALETTES, PITCH } from './games.ts';
import { play, type Screen } from './testing.ts';
import { type Dice, diceFrom } from './dice.ts';

const NAMES = ['hero', 'slime'];

function randomColour(dice: Dice, isShort = false): string {
  return Array.from({ length: isShort ? 3 : 6 }, () => dice.upTo(15).toString(16)).join('');
}

function randomGame(dice: Dice, parts: Pick<Game, 'encoding' | 'palette' | 'painter'>): Game {
  const least = parts.encoding.leastSide ?? 4;
  const [width, height] = [least + dice.upTo(7), least + dice.upTo(5)];
  const count = 1 + dice.upTo(parts.encoding.mostColours - 1);
  const colours = new Set<string>();
  while (colours.size < count) colours.add(randomColour(dice, parts.palette.isShort));
  const frame = () =>
    Array.from({ length: height }, () =>
      Array.from({ length: width }, () => dice.upTo(2) && 1 + dice.upTo(count - 1)),
    );
  const sprites = NAMES.map((name) => [name, Array.from({ length: 1 + dice.upTo(2) }, frame)]);
  return { ...parts, colours: [...colours], sprites: Object.fromEntries(sprites) };
}

/** Where the game would put these sprites' pixels. */
function screenOf(sprites: readonly SpriteText[]): Screen {
  const screen: Screen = new Map();
  sprites.forEach(({ frames, palette }, at) =>
    frames.forEach((rows, n) =>
      rows.forEach((row, y) =>
        [...row].forEach((key, x) => {
          const colour = palette.find((entry) => entry.key === key)?.colour;
          if (colour) screen.set(`${n * PITCH + x},${at * PITCH + y}`, colour);
        }),
      ),
    ),
  );
  return screen;
}

function differences(got: Screen, wanted: Screen): string[] {
  return [...new Set([...got.keys(), ...wanted.keys()])]
    .filter((place) => got.get(place) !== wanted.get(place))
    .slice(0, 4)
    .map((place) => `${place} is ${got.get(place)}, not ${wanted.get(place)}`);
}

type Edit = (found: FoundSprite, dice: Dice, game: Game) => SpriteText;

function repainted({ text }: FoundSprite, dice: Dice, paint: (key: string) => string): SpriteText {
  const frame = dice.upTo(text.frames.length - 1);
  const rows = text.frames[frame]!.map((row) => Array.from(row, paint).join(''));
  return { ...text, frames: text.frames.with(frame, rows) };
}

const inked = ({ text }: FoundSprite) => text.palette.filter(({ colour }) => colour);

function colourFor(dice: Dice, { isShort }: Game['palette']) {
  const digits = randomColour(dice, isShort);
  return `#${isShort ? digits.replace(/./g, '$&$&') : digits}` as const;
}

/** One test is no table yet, a bit field fills up, and after 9 nothing shows how a game would count on. */
const hasRoom = ({ colours, encoding }: Game) =>
  colours.length > 1 && colours.length < encoding.mostColours && colours.length !== 9;

const EDITS: Record<string, Edit> = {
  stroke(found, dice) {
    const keys = [found.origin.blank, ...inked(found).map(({ key }) => key)];
    return repainted(found, dice, (key) => (dice.upTo(4) ? key : dice.pick(keys)));
  },
  erase: (found, dice) => repainted(found, dice, () => found.origin.blank),
  dot(found, dice) {
    const { text } = found;
    const { key } = dice.pick(inked(found));
    let left = dice.upTo(text.frames[0]!.join('').length - 1);
    return repainted(found, dice, () => (left-- === 0 ? key : found.origin.blank));
  },
  fill(found, dice) {
    const { key } = dice.pick(inked(found));
    return repainted(found, dice, () => key);
  },
  recolour(found, dice, { palette }) {
    const { text } = found;
    const { key } = dice.pick(inked(found));
    const colour = colourFor(dice, palette);
    return { ...text, palette: text.palette.map((e) => (e.key === key ? { ...e, colour } : e)) };
  },
  'new colour'(found, dice, { palette }) {
    const { text, origin } = found;
    const [key] = freeKeys([origin.blank, ...text.palette.map((entry) => entry.key)], 1);
    const colour = colourFor(dice, palette);
    let left = dice.upTo(text.frames[0]!.join('').length - 1);
    const painted = repainted(found, dice, (old) => (left-- === 0 ? key! : old));
    return { ...painted, palette: [...text.palette, { key: key!, colour }] };
  },
};

/** What the other sprite should look like afterwards. It follows a colour that the two share. */
function bystander(other: FoundSprite, found: FoundSprite, edited: SpriteText): SpriteText {
  const placeOf = ({ origin }: FoundSprite, key: string) =>
    origin.palette?.colours.get(key)?.literal?.from ?? NaN;
  const palette = other.text.palette.map((entry) => {
    const shared = edited.palette.find(
      ({ key }) => placeOf(found, key) === placeOf(other, entry.key),
    );
    return shared ? { ...entry, colour: shared.colour } : entry;
  });
  return { ...other.text, palette };
}

async function check(game: Game, dice: Dice, edits: readonly string[]): Promise<void> {
  const { path } = game.painter;
  const sources = new SourceSet();
  let [text, step] = [codeOf(game), 'at first'];
  const read = (screen: Screen) => {
    sources.update([{ path, text }], []);
    const sprites = sources.readingOf(path).sprites.filter(({ doubtful }) => !doubtful);
    const where = `reading ${step}\n${text}`;
    expect(
      sprites.map(({ text: { name, frames } }) => `${name} ${frames.length}`),
      where,
    ).toEqual(Object.entries(game.sprites).map(([name, frames]) => `${name} ${frames.length}`));
    expect(differences(screenOf(sprites.map((sprite) => sprite.text)), screen), where).toEqual([]);
    return sprites;
  };
  let sprites = read(await play(path, text));
  for (const name of edits) {
    step = `after ${name}`;
    const found = dice.pick(sprites);
    const edited = EDITS[name]!(found, dice, game);
    const wanted = sprites.map((each) =>
      each === found ? edited : bystander(each, found, edited),
    );
    try {
      text = writeSprite(sources, path, found, inOrder(found, edited)).get(path) ?? text;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect.fail(`${name} of ${found.id} was refused: ${error.message} ${edited.frames}\n${text}`);
    }
    const screen = await play(path, text);
    expect(differences(screen, screenOf(wanted)), `playing ${step}\n${text}`).toEqual([]);
    sprites = read(screen);
  }
}

describe.each([
  [7, 7],
  [5, 9],
  [11, 5],
])('packed frames of %i×%i, which share characters', (width, height) => {
  it.each(['erase', 'dot'])('stay in place through each %s', (edit) => {
    const dice = diceFrom(`${edit} ${width}`);
    const frame = () =>
      Array.from({ length: height }, () => Array.from({ length: width }, () => dice.upTo(2)));
    const game = {
      encoding: ENCODINGS['packed frames'],
      palette: PALETTES.table,
      painter: PAINTERS.fillRect,
      colours: ['b20bc8', '11aa33'],
      sprites: { hero: Array.from({ length: 4 }, frame), slime: Array.from({ length: 3 }, frame) },
    };
    return check(game, dice, [edit, edit, edit, 'stroke']);
  });
});

/** Each encoding is tried with every third palette, or so many times with each. */
const ROUNDS = Number(process.env.GAME_ROUNDS ?? 0);

describe.each(Object.entries<Game['encoding']>(ENCODINGS))('%s', (encodingName, encoding) => {
  const dice = diceFrom(encodingName);
  const games = Object.entries<Game['palette']>(PALETTES)
    .filter(([, { needsNumbers }]) => !needsNumbers || !encoding.hasLetters)
    .flatMap((palette) => Array.from({ length: ROUNDS || 1 }, () => palette))
    .map(([paletteName, palette]) => {
      // The painter that fills an ImageData reads six hex digits.
      const [painterName, painter] = dice.pick(
        Object.entries<Game['painter']>(PAINTERS).filter(
          ([name]) => name !== 'ImageData' || !(palette.isShort || paletteName.includes('rgb')),
        ),
      );
      return [paletteName, painterName, randomGame(dice, { encoding, palette, painter })] as const;
    });
  const turn = dice.upTo(2);
  it.each(games.filter((_, at) => ROUNDS > 0 || at % 3 === turn))(
    'with %s and %s shows and writes what the game draws',
    (name, _, game) => {
      const own = diceFrom(name + encodingName);
      const last = hasRoom(game) ? ['new colour'] : [];
      const edits = ['stroke', 'recolour', own.pick(['erase', 'dot', 'fill']), 'stroke', ...last];
      return check(game, own, edits);
    },
  );

  it.each(games.filter((_, at) => ROUNDS > 0 || at % 6 === turn))(
    'with %s and %s keeps the only frame of a game when it is erased',
    (name, _, game) => {
      const sprites = { hero: game.sprites.hero!.slice(0, 1) };
      return check({ ...game, sprites }, diceFrom(name), ['erase', 'dot', 'stroke']);
    },
  );
});
