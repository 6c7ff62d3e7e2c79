import { createView } from 'gridling/engine';
import { listen } from './input.js';
import { drawBanner, drawScene, stompEffect } from './scene.js';
import { advance, HEIGHT, newWorld, WIDTH } from './world.js';

/** So that a jump meant to dodge the last hit does not start the next game. */
const RESTART_DELAY = 0.6;

const view = createView(WIDTH, HEIGHT);
const status = document.querySelector('[role=status]');
const readInput = listen();

let round = 0;
let world = newWorld(round);
let effects = [];
let lastFrame;

const isPlaying = () => round > 0 && world.hare.health > 0;

function update(elapsed) {
  const input = readInput();
  if (!isPlaying() && input.tapped && world.time - world.hare.hitAt > RESTART_DELAY) {
    world = newWorld(++round);
    effects = [];
  }
  advance(world, elapsed, isPlaying() ? input : undefined, (foe, points) =>
    effects.push(stompEffect(world, foe, points)),
  );
  effects = effects.filter(({ end }) => world.time < end);
}

function describe() {
  if (round === 0) return 'Jump to start';
  const score = `Score ${world.score}`;
  return isPlaying() ? `${score}, hearts ${world.hare.health}` : `Game over. ${score}`;
}

function frame(now) {
  // A long gap, as in a hidden tab, must not carry the hare through a foe.
  update(Math.min(1 / 30, (now - (lastFrame ?? now)) / 1000));
  lastFrame = now;
  view.fit({ width: innerWidth, height: innerHeight });
  drawScene(view.ctx, world, effects);
  if (round === 0) drawBanner(view.ctx, 'Dusk hop', 'Land on them! Jump to start');
  else if (!isPlaying()) drawBanner(view.ctx, 'Game over', 'Jump to try again');
  if (status.textContent !== describe()) status.textContent = describe();
  requestAnimationFrame(frame);
}

document.body.prepend(view.ctx.canvas);
requestAnimationFrame(frame);
