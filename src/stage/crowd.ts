import {
  burst,
  createSplatter,
  draw,
  drawSparks,
  type Point,
  seeded,
  type Spark,
} from '../engine/index.ts';
import { type Actor, actorsAt, type World } from './actors.ts';
import { paintBricks } from './backdrops/bricks.ts';
import { paintField } from './backdrops/field.ts';
import type { Layer } from './backdrops/layer.ts';
import { paintNight } from './backdrops/night.ts';
import { drawLabel } from './label.ts';
import type { Scene } from './scene.ts';
import type { Show } from './show.ts';

const BACKDROPS = { field: paintField, night: paintNight, bricks: paintBricks };

/** The world is a ring this much longer than the screen, so that actors turn round out of sight. */
const OFF_SCREEN = 128;
const CAMERA_SPEED = 8;
const HEALTH = 12;
/** A click this many pixels outside an actor still hits it. */
const NEAR_MISS = 2;
const SECONDS = { flash: 0.12, squash: 0.25, hurt: 0.35, number: 0.8, dead: 4 };

/** The last hit that an actor took. */
interface Wound {
  readonly time: number;
  readonly health: number;
}

/** What a hit leaves in the air, at a place in the world. */
interface Effect extends Point {
  readonly time: number;
  readonly damage: number;
  readonly sparks: readonly Spark[];
}

const isNear = (value: number, start: number, length: number) =>
  value >= start - NEAR_MISS && value <= start + length + NEAR_MISS;

/** A side view in which the cast walks and flies past, and can be hit. */
export function createCrowd(
  { width, height, seed }: Scene,
  backdrop: keyof typeof BACKDROPS,
): Show {
  const length = 4 * Math.ceil((width + OFF_SCREEN) / 4);
  const world: World = { length, height, ground: Math.round(height * 0.76) };
  const layers = BACKDROPS[backdrop](seeded(seed), { ...world, width });
  const splatter = createSplatter(length, height);
  const luck = seeded(seed + 1);
  const wounds = new Map<string, Wound>();
  let effects: Effect[] = [];

  const scrolled = (time: number, depth = 1) => Math.floor(time * CAMERA_SPEED * depth) % length;
  const onScreen = (x: number, time: number) =>
    ((((x - scrolled(time) + OFF_SCREEN / 2) % length) + length) % length) - OFF_SCREEN / 2;

  function drawLayers(
    ctx: CanvasRenderingContext2D,
    time: number,
    wanted: (layer: Layer) => boolean,
  ): void {
    for (const { picture, depth } of layers.filter(wanted)) {
      for (const lap of [0, length]) draw(ctx, picture, lap - scrolled(time, depth), 0);
    }
  }

  /** Where an actor is on screen. Just after a hit a sprite is squashed, and a figure reels or falls. */
  function appearance(actor: Actor, time: number) {
    const wound = wounds.get(actor.id);
    const since = wound && time >= wound.time ? time - wound.time : Infinity;
    const dead = wound !== undefined && wound.health <= 0 && since < SECONDS.dead;
    const { pictureAt, reactionAt, scale, alpha } = actor.performer;
    if (dead && !reactionAt) return undefined;
    const squash = reactionAt ? 0 : 0.35 * Math.max(0, 1 - since / SECONDS.squash);
    const pose = {
      flip: actor.velocity < 0,
      scale: scale * (1 + squash),
      scaleY: scale * (1 - squash),
      alpha,
    };
    const flash = since < SECONDS.flash;
    const picture =
      reactionAt && (dead || since < SECONDS.hurt)
        ? reactionAt(dead, since, flash)
        : pictureAt(time + actor.phase, flash);
    const [across, up] = [picture.width * pose.scale, Math.round(picture.height * pose.scaleY)];
    return {
      picture,
      pose,
      dead,
      x: onScreen(actor.x - (dead ? actor.velocity * since : 0), time) - across / 2,
      y: (dead ? actor.floor : actor.y) - up,
      width: across,
      height: up,
    };
  }

  function strike(actor: Actor, time: number, tall: number, fatal: boolean): void {
    const left = wounds.get(actor.id)?.health ?? 0;
    const health = left > 0 ? left : HEALTH;
    const damage = Math.floor(luck(4, 8)) + (fatal ? HEALTH : 0);
    wounds.set(actor.id, { time, health: health - damage });
    const colours = actor.performer.colours();
    const sparks = damage >= health ? burst(luck, { x: 0, y: -tall / 2 }, colours) : [];
    effects = [
      ...effects.filter((effect) => time - effect.time < SECONDS.number),
      { x: actor.x, y: actor.y, time, damage, sparks },
    ];
    if (damage < health) return;
    const x = ((actor.x % length) + length) % length;
    const velocity = { x: actor.velocity || 1, y: 0 };
    splatter.add(luck, { x, y: actor.floor, velocity, overkill: damage - health, colours });
  }

  return {
    draw(ctx, moment) {
      const { time } = moment;
      drawLayers(ctx, time, ({ depth }) => depth <= 1);
      for (const lap of [0, length]) splatter.draw(ctx, lap - scrolled(time), 0, 0.7);
      for (const actor of actorsAt(moment, world)) {
        const shown = appearance(actor, time);
        if (!shown) continue;
        // A wide actor is seen at both ends of the ring at once.
        const laps = shown.width > OFF_SCREEN ? [-length, 0, length] : [0];
        for (const lap of laps) draw(ctx, shown.picture, shown.x + lap, shown.y, shown.pose);
      }
      for (const effect of effects) {
        ctx.save();
        ctx.translate(Math.round(onScreen(effect.x, time)), Math.round(effect.y));
        drawSparks(ctx, effect.sparks, time - effect.time);
        ctx.restore();
      }
      drawLayers(ctx, time, ({ depth }) => depth > 1);
    },

    label(ctx, { time }) {
      for (const { x, y, time: start, damage, sparks } of effects) {
        const age = (time - start) / SECONDS.number;
        if (age >= 0 && age < 1)
          drawLabel(
            ctx,
            String(damage),
            onScreen(x, time),
            y - 26 - 12 * Math.sqrt(age),
            sparks.length > 0 ? '#ffd23f' : '#fff',
          );
      }
    },

    click({ x, y }, moment, fatal) {
      for (const actor of actorsAt(moment, world).reverse()) {
        const box = appearance(actor, moment.time);
        if (box && !box.dead && isNear(x, box.x, box.width) && isNear(y, box.y, box.height))
          return strike(actor, moment.time, box.height, fatal);
      }
    },
  };
}
