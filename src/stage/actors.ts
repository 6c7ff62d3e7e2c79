import { type Point, seeded } from '../engine/index.ts';
import { type Performer, performerOf } from './performer.ts';
import type { Moment } from './show.ts';

/** The ring that the crowd lives on. */
export interface World {
  readonly length: number;
  readonly height: number;
  /** Where the ground begins. */
  readonly ground: number;
}

/** `x` and `y` are the middle of its feet, in the world. */
export interface Actor extends Point {
  readonly id: string;
  readonly performer: Performer;
  readonly phase: number;
  readonly velocity: number;
  /** The ground under it. */
  readonly floor: number;
}

/** Every actor of the cast, from back to front. Each has a seed of its own, so adding one moves no other. */
export function actorsAt(
  { scene, find, time }: Moment,
  { length, height, ground }: World,
): Actor[] {
  const actors = scene.cast.flatMap((role, place) => {
    const performer = performerOf(role, find);
    return Array.from({ length: performer ? role.count : 0 }, (_, number): Actor => {
      const random = seeded(scene.seed * 7919 + place * 1009 + number);
      // Steps of the golden ratio spread a crowd of any size evenly round the ring.
      const start = (((place * 2.5 + number) * 0.618 + random(0, 0.12) + 0.1) % 1) * length;
      const velocity = role.speed * random(0.75, 1.25) * (random() < 0.35 ? -1 : 1);
      const phase = role.phase + random(0, 8);
      const floor = Math.round(random(ground + 5, height - 10));
      const flight = random(0.3, 0.8) * ground + 5 * Math.sin(2 * (time + phase));
      return {
        id: `${place} ${number}`,
        performer: performer!,
        phase,
        velocity,
        floor,
        x: start + velocity * time,
        y: role.air ? Math.round(flight) : floor,
      };
    });
  });
  return actors.sort((a, b) => a.floor - b.floor);
}
