import { expect, test } from 'vitest';
import { type Bitmap, packColour } from './bitmap.ts';
import { type Figure, paintFigure } from './figure.ts';
import { anchorAt } from './figure-anchors.ts';
import { heightOf, poseFrameAt, skeleton } from './figure-joints.ts';
import { rowsOf } from './testing.ts';

const BUILD = { torsoWidth: 6, torsoHeight: 7, arm: 6, leg: 8, thickness: 2 };

const KEYS = {
  s: '#640000',
  t: '#006400',
  p: '#000064',
  b: '#646400',
  S: '#4a0000',
  P: '#00004a',
  B: '#4a4a00',
  h: '#111111',
  g: '#222222',
  i: '#333333',
  o: '#444444',
  w: '#ffffff',
};

const STICK: Figure = {
  torsoWidth: 3,
  torsoHeight: 4,
  arm: 2,
  leg: 2,
  thickness: 1,
  sleeves: 0,
  skin: KEYS.s,
  shirt: KEYS.t,
  sleeve: KEYS.t,
  trousers: KEYS.p,
  boots: KEYS.b,
  head: {
    palette: KEYS,
    frames: [['hhh', 'hhh']],
    anchors: { neck: { x: 0, y: 1 }, eyes: { x: 2, y: 0 } },
  },
};

const SPREAD = { shoulder: -90, farShoulder: 90 };

/** The visible part of a bitmap, in `KEYS`. */
function visibleRows(bitmap: Bitmap): string[] {
  const rows = rowsOf(bitmap, KEYS).filter((row) => /[^.]/.test(row));
  const left = Math.min(...rows.map((row) => row.search(/[^.]/)));
  const right = Math.max(...rows.map((row) => row.search(/\.*$/)));
  return rows.map((row) => row.slice(left, right));
}

test.each([
  [{}, 'elbow', [-2, -2, -2, 1]],
  [{ shoulder: 90 }, 'elbow', [1, -5, 4, -5]],
  [{ shoulder: 90, elbow: 90 }, 'elbow', [1, -5, 1, -8]],
  [{ shoulder: 90, twist: 180 }, 'shoulder', [2, -5, 5, -5]],
  [{ farHip: 45, farKnee: -45 }, 'farKnee', [4, 3, 4, 7]],
  [{ lean: 90 }, 'lean', [0, 0, 7, 0]],
  [{ lean: 90 }, 'farShoulder', [7, 0, 7, 3]],
  [{ item: 90 }, 'item', [-2, 1, -2, -5]],
])('with %o, the %s bone is %j', (joints, joint, ends) => {
  expect(skeleton(BUILD, joints)[joint].flatMap(({ x, y }) => [x, y])).toEqual(ends);
});

test('the lowest part rests on the ground', () => {
  const kneeling = { knee: -90, farKnee: -90 };
  const heights = [{}, { hip: 90 }, kneeling, { lift: 3 }, { turn: -90 }];
  expect(heights.map((joints) => heightOf(BUILD, joints))).toEqual([9, 9, 5, 12, 4]);
});

test('a pose loops, or stops on its last frame', () => {
  const pose = { fps: 2, frames: [{}, {}, {}] };
  const times = [0, 0.5, 1, 1.5, 9.5];
  expect(times.map((time) => poseFrameAt(pose, time))).toEqual([0, 1, 2, 0, 1]);
  expect(times.map((time) => poseFrameAt({ ...pose, once: true }, time))).toEqual([0, 1, 2, 2, 2]);
});

test('an anchor is one point, or one for each frame', () => {
  const [a, b] = [
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ];
  const sprite = { anchors: { neck: a, grip: [a, b] } };
  const found = ['neck', 'grip', 'toString'].map((name) => anchorAt(sprite, name, 1));
  expect(found).toEqual([a, b, undefined]);
});

test('the head hangs by its neck, and far limbs are shaded', () => {
  expect(visibleRows(paintFigure(STICK, SPREAD))).toEqual([
    '...hhh.',
    '...hhh.',
    '..ttt..',
    'sssttSS',
    '..bbb..',
    '..ppp..',
    '..p.P..',
    '..bbBB.',
  ]);
});

test('an accessory is on the eyes, and an item turns about its grip', () => {
  const accessory = { palette: KEYS, frames: [['ggg']] };
  const item = { palette: KEYS, frames: [['iiii']], anchors: { grip: { x: 1, y: 0 } } };
  const painted = paintFigure({ ...STICK, accessory, item }, { ...SPREAD, item: 90 });
  expect(visibleRows(painted).slice(0, 5)).toEqual([
    '...hggg',
    'i..hhh.',
    'i.ttt..',
    'sssttSS',
    'i.bbb..',
  ]);
});

test('the outline turns and flashes with the whole figure', () => {
  const figure = { ...STICK, outline: KEYS.o };
  const upright = visibleRows(paintFigure(figure, SPREAD));
  expect(upright.slice(0, 2)).toEqual(['....ooo..', '...ohhho.']);
  const clockwise = Array.from(upright[0], (_, x) =>
    upright
      .map((row) => row[x])
      .reverse()
      .join(''),
  );
  expect(visibleRows(paintFigure(figure, { ...SPREAD, turn: 90 }))).toEqual(clockwise);
  expect(visibleRows(paintFigure(figure, SPREAD, { flash: true }))).toEqual(
    upright.map((row) => row.replace(/\w/g, 'w')),
  );
});

test('a translucent accessory tints the head, and stays translucent beyond it', () => {
  const accessory = { palette: { v: '#00ff0080' }, frames: [['vvv']] };
  const { rgba } = paintFigure({ ...STICK, accessory }, SPREAD);
  const count = (hex) => rgba.filter((pixel) => pixel === packColour(hex)).length;
  expect([count('#088808'), count('#00ff0080')]).toEqual([2, 1]);
});
