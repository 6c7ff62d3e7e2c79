import { pen } from './canvas.ts';
import type { Point } from './grid.ts';
import { pick, type Random } from './random.ts';
import { line } from './shapes.ts';

/** Distances are in pixels and times in seconds. */
export interface Spark {
  readonly start: Point;
  readonly velocity: Point;
  readonly acceleration: Point;
  /** The share of its speed that it loses each second, continuously. */
  readonly drag: number;
  readonly life: number;
  readonly colour: string;
}

export interface BurstOptions {
  readonly count?: number;
  readonly speed?: number;
  readonly gravity?: number;
  readonly drag?: number;
}

/** Sparks that start fast in all directions, under high drag. */
export function burst(
  random: Random,
  start: Point,
  colours: readonly string[],
  options: BurstOptions = {},
): Spark[] {
  const { count = 28, speed = 260, gravity = 140, drag = 6 } = options;
  return Array.from({ length: count }, () => {
    const [angle, pace] = [random(0, 2 * Math.PI), speed * random(0.25, 1)];
    const velocity = { x: Math.cos(angle) * pace, y: Math.sin(angle) * pace };
    return {
      start,
      velocity,
      acceleration: { x: 0, y: gravity },
      drag,
      life: random(0.35, 0.8),
      colour: pick(random, colours),
    };
  });
}

/** A spark's line is the way that it would go in this many seconds. */
const STREAK = 0.04;

/** The head and tail of a spark at an age, or undefined outside its life. It needs no stepping. */
export function sparkAt(
  { start, velocity, acceleration, drag, life }: Spark,
  age: number,
): [Point, Point] | undefined {
  if (age < 0 || age >= life) return undefined;
  const kept = Math.exp(-drag * age);
  const coasted = drag ? (1 - kept) / drag : age;
  const pushed = drag ? (age - coasted) / drag : (age * age) / 2;
  const along = (axis: 'x' | 'y', back: number) => {
    const speed = velocity[axis] * kept + acceleration[axis] * coasted;
    return Math.round(
      start[axis] + velocity[axis] * coasted + acceleration[axis] * pushed - speed * back,
    );
  };
  return [
    { x: along('x', 0), y: along('y', 0) },
    { x: along('x', STREAK), y: along('y', STREAK) },
  ];
}

export function drawSparks(
  ctx: CanvasRenderingContext2D,
  sparks: readonly Spark[],
  age: number,
): void {
  for (const spark of sparks) {
    const ends = sparkAt(spark, age);
    if (ends) line(...ends, pen(ctx, spark.colour));
  }
}
