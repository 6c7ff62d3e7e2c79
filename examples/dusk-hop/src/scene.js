import {
  animation,
  burst,
  draw,
  drawRotated,
  drawSparks,
  ellipse,
  measureText,
  pen,
  pictureAt,
  text,
} from 'gridling/engine';
import { BAT, HARE, HEART, SLIME } from './art.js';
import { paintBackdrop, SLACK } from './backdrop.js';
import { GROUND, HEARTS, MERCY, WIDTH } from './world.js';

const SPRITES = {
  hare: animation(HARE),
  slime: animation(SLIME),
  toughSlime: animation(SLIME, 'tough'),
  bat: animation(BAT),
  heart: animation(HEART),
  lostHeart: animation(HEART, 'lost'),
};
const LAYERS = paintBackdrop();
const SECONDS = { flash: 0.12, squash: 0.2, stomp: 0.8 };

/** Centred on `x`, with a shadow that keeps it legible on any sky. */
function label(ctx, words, x, y, { colour = '#fff4e0', scale = 1 } = {}) {
  ctx.save();
  ctx.translate(Math.round(x - (measureText(words).width * scale) / 2), Math.round(y));
  ctx.scale(scale, scale);
  text(words, 0, 1, pen(ctx, '#1a1230'));
  text(words, 0, 0, pen(ctx, colour));
  ctx.restore();
}

function drawBody(ctx, body, sprite, clip, time, alpha = 1) {
  const squash = 0.35 * Math.max(0, 1 - (time - body.squashedAt) / SECONDS.squash);
  const pose = { flip: body.facing < 0, scale: 1 + squash, scaleY: 1 - squash, alpha };
  const flash = time - body.hitAt < SECONDS.flash;
  const picture = pictureAt(sprite, time + (body.phase ?? 0), { clip, flash });
  const [width, height] = [picture.width * pose.scale, Math.round(picture.height * pose.scaleY)];
  ellipse({ x: body.x - 5, y: GROUND, width: 10, height: 2 }, pen(ctx, '#2b5f56'), true);
  draw(ctx, picture, body.x - width / 2, body.y + 1 - height, pose);
}

function drawHare(ctx, { hare, time }) {
  const sinceHit = time - hare.hitAt;
  if (hare.health === 0) {
    const fall = (-hare.facing * Math.min(1, sinceHit * 4) * Math.PI) / 2;
    drawRotated(ctx, SPRITES.hare.pictures[0], hare.x - 6, hare.y - 12, fall, {
      flip: hare.facing < 0,
    });
    return;
  }
  const gait = hare.vx ? 'run' : 'stand';
  const alpha = sinceHit > SECONDS.flash && sinceHit < MERCY ? 0.6 : 1;
  drawBody(ctx, hare, SPRITES.hare, hare.y < GROUND ? 'jump' : gait, time, alpha);
}

/** What a stomp leaves in the air: its points, and sparks in the colours of a beaten foe. */
export function stompEffect({ random, time }, { kind, x, y, health }, points) {
  const { palette, swap } = SPRITES[kind];
  const colours = Object.values({ ...palette, ...swap });
  const sparks = health > 0 ? [] : burst(random, { x, y: y - 5 }, colours, { speed: 190 });
  return { x, y, points, sparks, start: time, end: time + SECONDS.stomp };
}

export function drawScene(ctx, world, effects) {
  const { hare, time } = world;
  for (const { picture, drift } of LAYERS) draw(ctx, picture, (-SLACK * drift * hare.x) / WIDTH, 0);
  for (const foe of world.foes) drawBody(ctx, foe, SPRITES[foe.kind], 'move', time);
  drawHare(ctx, world);
  for (const { x, y, points, sparks, start } of effects) {
    drawSparks(ctx, sparks, time - start);
    label(ctx, `+${points}`, x + 14, y - 16 - 14 * Math.sqrt(time - start), { colour: '#ffef7a' });
  }
  for (let heart = 0; heart < HEARTS; heart++) {
    const sprite = heart < hare.health ? SPRITES.heart : SPRITES.lostHeart;
    draw(ctx, sprite.pictures[0], 3 + 9 * heart, 3);
  }
  label(ctx, String(world.score).padStart(5, '0'), WIDTH - 14, 4);
}

export function drawBanner(ctx, title, advice) {
  label(ctx, title, WIDTH / 2, 17, { colour: '#ffd98a', scale: 3 });
  label(ctx, advice, WIDTH / 2, 39);
  label(ctx, 'Arrows: run   Space: jump', WIDTH / 2, 100, { colour: '#d3b8b8' });
}
