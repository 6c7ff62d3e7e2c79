import { dither, gradient, packColour, seeded, toCanvas } from 'gridling/engine';
import { GROUND, HEIGHT, WIDTH } from './world.js';

const SKY = ['#1f1a45', '#3a2660', '#6d3474', '#b04a72', '#ec7a62', '#ffb870'];
const SUN = { x: 140, y: 63, radius: 13, shades: ['#fff3c4', '#ffd98a'] };
const SOIL = ['#4a2f45', '#35223d', '#231833'];

/** Layers are this much wider than the screen, to leave room for parallax. */
export const SLACK = 16;

function paint(colourAt) {
  const width = WIDTH + SLACK;
  const rgba = new Uint32Array(width * HEIGHT).map((_, at) =>
    packColour(colourAt(at % width, Math.floor(at / width))),
  );
  return toCanvas({ width, height: HEIGHT, rgba });
}

function paintSky(random) {
  return paint((x, y) => {
    const fromSun = Math.hypot(x - SUN.x, y - SUN.y);
    if (fromSun < SUN.radius) return gradient(SUN.shades, x, y, (y - SUN.y + 4) / 14);
    if (random() < (34 - y) / 2500) return random() < 0.3 ? '#fff4e0' : '#8f7fc4';
    const halo = 0.25 * Math.max(0, 1 - fromSun / 42);
    return gradient(SKY, x, y, y / 80 + halo);
  });
}

function paintHills() {
  return paint((x, y) => {
    const ridge = 66 + 6 * Math.sin(x / 21 + 1) + 2.5 * Math.sin(x / 7.3);
    return y < ridge ? null : gradient(['#7a3d72', '#96486f'], x, y, (y - 68) / 20);
  });
}

function paintPines(random) {
  const pines = Array.from({ length: 24 }, (_, at) => ({
    x: Math.round(at * 9 + random(-4, 4)),
    top: Math.round(random(70, 80) - Math.abs(at - 12) ** 2 / 7),
  }));
  const covers = (pine, x, y) => {
    const down = y - pine.top;
    return down >= 0 && Math.abs(x - pine.x) <= down / 5 + (down % 5) / 2;
  };
  return paint((x, y) => {
    if (!pines.some((pine) => covers(pine, x, y))) return null;
    return dither(x, y, (y - 80) / 18) ? '#3a2755' : '#492c60';
  });
}

function paintGround(random) {
  const columns = Array.from({ length: WIDTH + SLACK }, () => ({
    blade: Math.floor(random(-3, 3)),
    turf: Math.floor(random(3, 6)),
    flower: random() < 0.3,
  }));
  return paint((x, y) => {
    const { blade, turf, flower } = columns[x];
    const depth = y - GROUND;
    if (flower && blade === 2 && depth === -3) return '#ffd98a';
    if (depth < 0) return depth >= -blade ? '#3f8a5f' : null;
    if (depth < turf) return gradient(['#7cbf68', '#3f8a5f', '#2b5f56'], x, y, depth / 3);
    return random() < 0.02 ? '#6b4556' : gradient(SOIL, x, y, (depth - 4) / 11);
  });
}

/** Far to near. `drift` is the share of `SLACK` that a layer moves as the hare crosses the screen. */
export function paintBackdrop() {
  const random = seeded(7);
  return [
    { picture: paintSky(random), drift: 0 },
    { picture: paintHills(), drift: 0.4 },
    { picture: paintPines(random), drift: 1 },
    { picture: paintGround(random), drift: 0 },
  ];
}
