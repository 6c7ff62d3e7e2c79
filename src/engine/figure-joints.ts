import { frameAt } from './clock.ts';
import type { Point } from './grid.ts';

/** A body's measures, in pixels. */
export interface Build {
  readonly torsoWidth: number;
  readonly torsoHeight: number;
  readonly arm: number;
  readonly leg: number;
  readonly thickness: number;
}

/**
 * Each is an angle in degrees, for a figure that faces right. A limb hangs down at 0 and swings
 * forward above it; elbows and knees add to their limb. `lean` is forward from upright, and `item`
 * is up from pointing right.
 */
export type Joint =
  | 'lean'
  | 'shoulder'
  | 'elbow'
  | 'hip'
  | 'knee'
  | 'farShoulder'
  | 'farElbow'
  | 'farHip'
  | 'farKnee'
  | 'item';

/**
 * One frame of a pose. `turn` rotates the whole figure clockwise, a `twist` of 180 brings its near
 * shoulder to the front, and `lift` is pixels off the ground.
 */
export type Joints = Readonly<Partial<Record<Joint | 'turn' | 'twist' | 'lift', number>>>;

export interface FigurePose {
  readonly fps: number;
  /** It stops on its last frame. */
  readonly once?: boolean;
  readonly frames: readonly Joints[];
}

export type Bone = readonly [from: Point, to: Point];

/** A point turned clockwise about (0, 0), to the nearest cell. */
export function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: Math.round(x * cos - y * sin) || 0, y: Math.round(x * sin + y * cos) || 0 };
}

/** The bone that each joint turns, in cells from the foot of the torso, before the figure's `turn`. */
export function skeleton(build: Build, joints: Joints): Record<Joint, Bone> {
  const { torsoWidth, torsoHeight, arm, leg, thickness } = build;
  const { lean = 0, item = 0, twist = 0 } = joints;
  const bone = (from: Point, length: number, degrees: number): Bone => {
    const { x, y } = turned({ x: 0, y: length }, -degrees);
    return [from, { x: from.x + x, y: from.y + y }];
  };
  const limb = (root: Point, length: number, swing = 0, bend = 0) => {
    const upper = bone(root, length / 2, swing);
    return [upper, bone(upper[1], length >> 1, swing + bend)] as const;
  };
  const side = Math.max(0, torsoWidth - thickness) >> 1;
  const chest = turned({ x: 0, y: 2 - torsoHeight }, lean);
  const armAt = (x: number) => ({ x: chest.x + turned({ x, y: 0 }, twist).x, y: chest.y });
  const legAt = (way: number) => ({ x: way * Math.ceil(side / 2), y: 0 });
  const [shoulder, elbow] = limb(armAt(-side), arm, joints.shoulder, joints.elbow);
  const [farShoulder, farElbow] = limb(armAt(side), arm, joints.farShoulder, joints.farElbow);
  const [hip, knee] = limb(legAt(-1), leg, joints.hip, joints.knee);
  const [farHip, farKnee] = limb(legAt(1), leg, joints.farHip, joints.farKnee);
  return {
    lean: bone({ x: 0, y: 0 }, torsoHeight, 180 - lean),
    shoulder,
    elbow,
    hip,
    knee,
    farShoulder,
    farElbow,
    farHip,
    farKnee,
    item: bone(elbow[1], arm, 90 + item),
  };
}

/** Rows from the foot of the torso down to the ground. The lowest part rests on it, whatever the build. */
export function heightOf(build: Build, joints: Joints): number {
  const { hip, knee, farHip, farKnee } = skeleton(build, joints);
  const depths = [hip, knee, farHip, farKnee].map(([, end]) => turned(end, joints.turn ?? 0).y);
  const sole = (build.thickness + 1) >> 1;
  return Math.max(build.torsoWidth >> 1, ...depths) + sole + (joints.lift ?? 0);
}

/** The frame of a pose at `time` seconds. */
export function poseFrameAt({ fps, once, frames: { length } }: FigurePose, time: number): number {
  return frameAt(once ? Math.max(0, Math.min(time, (length - 0.5) / fps)) : time, fps, length);
}
