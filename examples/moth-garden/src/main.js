import { BLUEBELL, LANTERN, MOTH, ROSE, WALKER } from './art.js';
import { PALETTE } from './palette.js';

const canvas = document.querySelector('canvas');
const status = document.querySelector('p');
const ctx = canvas.getContext('2d');
const GROUND = 84;
const SPEED = 50;

const moth = { x: 52, y: 30 };
const keeper = { x: 110, heading: -1 };
const flowers = [14, 38, 60, 104, 126, 146].map((x, at) => ({
  x,
  rows: at % 2 ? BLUEBELL : ROSE,
  awake: false,
}));
const held = new Set();
let target;

addEventListener('keydown', ({ key }) => held.add(key));
addEventListener('keyup', ({ key }) => held.delete(key));
canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
  const scale = canvas.width / canvas.clientWidth;
  target = { x: offsetX * scale, y: offsetY * scale };
});

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
const touches = (x, y, reach) => Math.hypot(moth.x - x, moth.y - y) < reach;
const frameAt = ({ frames, fps }, time) => frames[Math.floor(time * fps) % frames.length];

function update(seconds) {
  if (held.size > 0) target = undefined;
  const dx = target ? target.x - moth.x : held.has('ArrowRight') - held.has('ArrowLeft');
  const dy = target ? target.y - moth.y : held.has('ArrowDown') - held.has('ArrowUp');
  moth.x = clamp(moth.x + clamp(dx, -1, 1) * SPEED * seconds, 6, canvas.width - 6);
  moth.y = clamp(moth.y + clamp(dy, -1, 1) * SPEED * seconds, 4, GROUND - 4);

  if (keeper.x < 8) keeper.heading = 1;
  if (keeper.x > canvas.width - 8) keeper.heading = -1;
  keeper.x += keeper.heading * 22 * seconds;

  const isCaught = touches(keeper.x, GROUND - 7, 9);
  for (const flower of flowers) {
    flower.awake = !isCaught && (flower.awake || touches(flower.x, GROUND - 8, 7));
  }
}

function fill(colour, x, y, width, height) {
  ctx.fillStyle = colour;
  ctx.fillRect(x, y, width, height);
}

/** Draws rows with the middle of their bottom edge at (x, y). */
function draw(rows, x, y, colours = PALETTE, heading = 1) {
  rows.forEach((row, dy) => {
    [...row].forEach((key, dx) => {
      const left = Math.round(x) + heading * (dx - (row.length >> 1));
      if (colours[key]) fill(colours[key], left, Math.round(y) + dy - rows.length, 1, 1);
    });
  });
}

function drawGarden(time) {
  for (let band = 0; band < 7; band++) {
    fill(`hsl(${245 + band * 5} 42% ${11 + band * 2}%)`, 0, band * 12, canvas.width, 12);
  }
  for (let star = 1; star < 30; star++) {
    const isBright = Math.sin(time + star) > 0.3;
    fill(isBright ? '#fff4dc' : '#6b6394', (star * star * 37) % 157, (star * 29) % 53, 1, 1);
  }
  for (let x = 0; x < canvas.width; x++) {
    fill('#1a1c38', x, Math.round(64 + 5 * Math.sin(x / 17) + 2 * Math.sin(x / 5)), 1, 30);
  }
  for (const radius of [22, 15, 9 + Math.sin(time * 3)]) {
    ctx.fillStyle = '#ffd95a14';
    ctx.beginPath();
    ctx.arc(82.5, 52, radius, 0, 2 * Math.PI);
    ctx.fill();
  }
  fill('#16302e', 0, GROUND, canvas.width, canvas.height);
  fill('#2f6b4f', 0, GROUND, canvas.width, 2);
  fill(PALETTE.n, 82, 56, 1, GROUND - 56);
  draw(LANTERN, 82, 56);
}

function render(time) {
  drawGarden(time);
  for (const { rows, x, awake } of flowers) {
    ctx.globalAlpha = awake ? 1 : 0.45;
    draw(rows, x, GROUND);
  }
  ctx.globalAlpha = 1;
  draw(frameAt(WALKER, time), keeper.x, GROUND, WALKER.palette, keeper.heading);

  const asleep = flowers.filter(({ awake }) => !awake).length;
  const swap = asleep === 0 ? MOTH.variants.luna.swap : {};
  draw(frameAt(MOTH, time), moth.x, moth.y + 4, { ...MOTH.palette, ...swap });
  const news =
    asleep === 0 ? 'The garden is awake.' : `Flowers to wake: ${asleep}. Mind the keeper.`;
  if (status.textContent !== news) status.textContent = news;
}

let last = 0;
requestAnimationFrame(function tick(now) {
  update(Math.min(now - last, 50) / 1000);
  render(now / 1000);
  last = now;
  requestAnimationFrame(tick);
});
