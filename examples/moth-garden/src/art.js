import { PALETTE } from './palette.js';

// The player. Wings up, then wings down.
// prettier-ignore
const MOTH_A = [
  '....w...w....',
  '.aa..w.w..aa.',
  'awaa..n..aawa',
  'aaoaanwnaaoaa',
  '.aaaanwnaaaa.',
  '..nnaanaann..',
  '..aaa.n.aaa..',
  '..aa..n..aa..',
  '.............',
];

// prettier-ignore
const MOTH_B = [
  '....w...w....',
  '.....w.w.....',
  '......n......',
  '..aaanwnaaa..',
  '.awaanwnaawa.',
  'aaoaaanaaaoaa',
  'aanna.n.annaa',
  '.aaa..n..aaa.',
  '.............',
];

export const MOTH = {
  palette: PALETTE,
  frames: [MOTH_A, MOTH_B],
  fps: 6,
  // It turns pale once the whole garden is awake.
  variants: { luna: { swap: { a: '#b8f0d0', o: '#6f8fe8' } } },
};

// The keeper walks the path. Only the legs move.
// prettier-ignore
const BODY = [
  '...aaaa...',
  '...oooo...',
  '.aaaaaaaa.',
  '...ssss...',
  '...ssks...',
  '...wwss...',
  '..bbwwwb..',
  '.bbbbwbbb.',
  '.bdbbbbdb.',
  '.sdbbybds.',
  '..dbbbbd..',
];

// prettier-ignore
const STRIDE = [
  '..ddd.ddd.',
  '..dd...dd.',
  '.nnn...nnn',
];

// prettier-ignore
const STAND = [
  '...dddd...',
  '...dddd...',
  '...nnnnn..',
];

export const WALKER = {
  palette: PALETTE,
  frames: [BODY.concat(STRIDE), BODY.concat(STAND)],
  fps: 4,
};

// The right half is the left half again; the last column is the middle.
const mirror = (rows) => rows.map((row) => row + [...row].reverse().slice(1).join(''));

// prettier-ignore
export const LANTERN = mirror([
  '....n',
  '...n.',
  '..nnn',
  '.nnnn',
  'nnnnn',
  '.nooy',
  '.noyw',
  '.noyw',
  '.nooy',
  '.nnnn',
  '...nn',
]);

// Flowers sleep until the moth brushes them.
// prettier-ignore
export const ROSE = [
  '..ppp..',
  '.ppwpp.',
  '.pwywp.',
  '.ppwpp.',
  '..ppp..',
  '...g...',
  'gg.g...',
  '.ggg.gg',
  '...ggg.',
  '...g...',
];

// prettier-ignore
export const BLUEBELL = [
  '...ggg.',
  '..g...g',
  '.bbb..g',
  '.bbb..g',
  'bbdbb.g',
  '..y...g',
  '.....g.',
  '..gg.g.',
  '...ggg.',
  '....g..',
];
