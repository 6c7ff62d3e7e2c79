// The rules. Distances are in game pixels and times in seconds; a body's (x, y) is between its feet.
import { pick, seeded } from 'gridling/engine';

export const WIDTH = 192;
export const HEIGHT = 108;
export const GROUND = 92;
export const HEARTS = 3;
/** How long nothing can hurt the hare after a hit. */
export const MERCY = 1.5;

const GRAVITY = 520;
const HARE_SPEEDS = { run: 72, jump: 185, bounce: 170 };

const FOES = [
  { kind: 'slime', health: 1, speed: 20, altitude: 0 },
  { kind: 'bat', health: 1, speed: 28, altitude: 24 },
  { kind: 'toughSlime', health: 2, speed: 14, altitude: 0 },
];

export function newWorld(seed) {
  return {
    random: seeded(seed),
    time: 0,
    score: 0,
    streak: 0,
    spawned: 0,
    nextSpawn: 0,
    foes: [],
    hare: {
      x: WIDTH / 2,
      y: GROUND,
      vx: 0,
      vy: 0,
      facing: 1,
      health: HEARTS,
      hitAt: -Infinity,
      squashedAt: -Infinity,
    },
  };
}

/** Each kind is met once, in order, before they come at random and ever sooner. */
function spawn(world) {
  const { random, time } = world;
  const type = FOES[world.spawned] ?? pick(random, FOES);
  const facing = world.spawned++ % 2 ? 1 : -1;
  world.foes.push({
    ...type,
    x: facing > 0 ? -8 : WIDTH + 8,
    y: GROUND - type.altitude,
    vx: facing * type.speed * (1 + time / 90),
    facing,
    phase: random(0, 6),
    hitAt: -Infinity,
    squashedAt: -Infinity,
  });
  world.nextSpawn = time + Math.max(0.6, 1.6 - time / 60);
}

function moveHare(world, { direction, jump }, elapsed) {
  const { hare } = world;
  if (jump && hare.y === GROUND) hare.vy = -HARE_SPEEDS.jump;
  hare.facing = direction || hare.facing;
  hare.vx = direction * HARE_SPEEDS.run;
  hare.vy += GRAVITY * elapsed;
  hare.x = Math.max(6, Math.min(WIDTH - 6, hare.x + hare.vx * elapsed));
  const airborne = hare.y < GROUND;
  hare.y = Math.min(GROUND, hare.y + hare.vy * elapsed);
  if (hare.y < GROUND) return;
  if (airborne) hare.squashedAt = world.time;
  hare.vy = 0;
  world.streak = 0;
}

function collide(world, foe, onStomp) {
  const { hare, time } = world;
  const above = foe.y - hare.y;
  if (Math.abs(foe.x - hare.x) > 9 || Math.abs(above) > 9 || time - foe.hitAt < 0.2) return;
  if (hare.vy > 0 && above > 0) {
    hare.vy = -HARE_SPEEDS.bounce;
    foe.health--;
    foe.hitAt = foe.squashedAt = time;
    const points = 10 * ++world.streak;
    world.score += points;
    onStomp(foe, points);
  } else if (time - hare.hitAt > MERCY) {
    hare.health--;
    hare.hitAt = time;
  }
}

/** Moves the world on. Without `input` the foes wander by, as they do behind the title. */
export function advance(world, elapsed, input, onStomp) {
  world.time += elapsed;
  if (world.time >= world.nextSpawn) spawn(world);
  moveHare(world, input ?? { direction: 0, jump: false }, elapsed);
  for (const foe of world.foes) {
    foe.x += foe.vx * elapsed;
    if (foe.altitude) foe.y = GROUND - foe.altitude + 6 * Math.sin(3 * world.time + foe.phase);
    if (input) collide(world, foe, onStomp);
  }
  // A beaten foe stays just long enough for its flash to be seen.
  const lives = (foe) => foe.health > 0 || world.time - foe.hitAt < 0.1;
  world.foes = world.foes.filter((foe) => lives(foe) && Math.abs(foe.x - WIDTH / 2) < WIDTH * 0.6);
}
