// Runs in the page. Each case does one job twice: with the engine, and with the least plain code.
import { animation, compile, draw, pictureAt, seeded } from '../dist/engine/index.js';
import { median } from './meter.js';

const PALETTE = { a: '#5ac54f', b: '#33984b', c: '#14141a', d: '#ffffff', e: '#f5555d' };
const KEYS = '..abcde';
const random = seeded(1);

function randomRows(side) {
  const key = () => KEYS[Math.floor(random(0, KEYS.length))];
  return Array.from({ length: side }, () => Array.from({ length: side }, key).join(''));
}

function crowd({ posed }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: 384, height: 216 });
  const ctx = canvas.getContext('2d');
  const frames = Array.from({ length: 4 }, () => randomRows(16));
  const sprite = animation({ palette: PALETTE, frames, outline: '#000' });
  const actors = Array.from({ length: 2000 }, (_, at) => ({
    x: Math.floor(random(0, 366)),
    y: Math.floor(random(0, 198)),
    phase: random(),
    picture: sprite.pictures[at % 4],
    pose: posed ? { flip: at % 2 === 0 } : undefined,
  }));
  let time = 0;
  // A canvas only records calls until its pixels are needed.
  const finish = () => ctx.getImageData(0, 0, 1, 1);
  return {
    repeats: 3,
    bare() {
      for (const { picture, x, y } of actors) ctx.drawImage(picture, x, y);
      finish();
    },
    engine() {
      time += 1 / 60;
      for (const { x, y, phase, pose } of actors) {
        draw(ctx, pictureAt(sprite, time + phase), x, y, pose);
      }
      finish();
    },
  };
}

function bareCompile(rows, palette) {
  const colours = {};
  for (const key in palette) colours[key] = parseInt(palette[key].slice(1), 16);
  const canvas = document.createElement('canvas');
  canvas.width = rows[0].length;
  canvas.height = rows.length;
  const image = new ImageData(canvas.width, canvas.height);
  const { data } = image;
  let at = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length; x++, at += 4) {
      const colour = colours[row[x]];
      if (colour === undefined) continue;
      data[at] = colour >> 16;
      data[at + 1] = (colour >> 8) & 255;
      data[at + 2] = colour & 255;
      data[at + 3] = 255;
    }
  }
  canvas.getContext('2d').putImageData(image, 0, 0);
  return canvas;
}

function compiling(side, repeats) {
  const rows = randomRows(side);
  return { repeats, bare: () => bareCompile(rows, PALETTE), engine: () => compile(rows, PALETTE) };
}

const CASES = {
  '2,000 actors': () => crowd({ posed: false }),
  '2,000 actors, half flipped': () => crowd({ posed: true }),
  'compile 16x16': () => compiling(16, 200),
  'compile 64x64': () => compiling(64, 60),
};

/** Median milliseconds a call. The sides take turns to go first, so that drift favours neither. */
export async function measure(name, { warmUp, rounds }) {
  const job = CASES[name]();
  const times = { bare: [], engine: [] };
  for (let round = -warmUp; round < rounds; round++) {
    for (const side of round % 2 ? ['bare', 'engine'] : ['engine', 'bare']) {
      await new Promise((resume) => setTimeout(resume));
      const start = performance.now();
      for (let call = 0; call < job.repeats; call++) job[side]();
      if (round >= 0) times[side].push((performance.now() - start) / job.repeats);
    }
  }
  const ratio = median(times.engine) / median(times.bare);
  return { bare: median(times.bare), engine: median(times.engine), ratio };
}
