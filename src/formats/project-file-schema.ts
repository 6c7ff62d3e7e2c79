import * as v from 'valibot';
import { ANCHOR_REACH } from '../model/anchors.ts';
import { PLAYBACKS } from '../model/clips.ts';
import { parseHex } from '../model/colour.ts';
import { BUILD_LIMITS } from '../model/figures.ts';
import { isKey } from '../model/keys.ts';
import { LIMITS } from '../model/limits.ts';
import { isPlainName } from '../model/names.ts';
import { POSE_LIMITS } from '../model/poses.ts';
import { areParallel, BACKDROP_NAMES, SCENE_LIMITS } from '../stage/scene.ts';

const key = v.pipe(v.string(), v.check(isKey, 'a key is one character'));
const colour = v.pipe(v.string(), v.transform(parseHex), v.string('a colour is hex, like #5ac54f'));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const fps = v.pipe(positive, v.maxValue(LIMITS.fps));
const between = (least: number, most: number) =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const whole = (least: number, most: number) => v.pipe(between(least, most), v.integer());
const point = (most: number) => v.object({ x: whole(-most, most), y: whole(-most, most) });
const plainName = v.pipe(v.string(), v.check(isPlainName, 'that cannot be a name'));
const anchor = point(ANCHOR_REACH);

const look = v.object({
  outline: v.nullable(colour),
  diagonals: v.boolean(),
  flash: colour,
  alpha: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  scale: v.pipe(positive, v.integer()),
  particles: v.array(colour),
});

const palette = v.object({
  name: v.string(),
  transparent: key,
  colours: v.pipe(
    v.array(v.tuple([key, v.nullable(colour)])),
    v.maxLength(LIMITS.colours, `a palette holds at most ${LIMITS.colours} colours`),
    v.check((pairs) => new Map(pairs).size === pairs.length, 'a key is listed twice'),
  ),
});

const variant = v.object({
  name: v.string(),
  swap: v.record(key, colour),
  fps: v.optional(fps),
  look: v.optional(v.partial(look)),
});

const clip = v.object({
  name: v.string(),
  from: count,
  to: count,
  playback: v.picklist(PLAYBACKS),
});

const sprite = v.object({
  name: v.string(),
  width: count,
  height: count,
  palette: count,
  fps,
  look,
  variants: v.array(variant),
  clips: v.array(clip),
  anchors: v.optional(
    v.record(plainName, v.union([anchor, v.pipe(v.array(anchor), v.nonEmpty())])),
  ),
  layers: v.pipe(
    v.array(v.object({ name: v.string(), hidden: v.boolean(), locked: v.boolean() })),
    v.nonEmpty('a sprite needs a layer'),
  ),
  frames: v.array(v.object({ duration: positive, cels: v.array(count) })),
  cels: v.array(v.array(v.string())),
});

const role = v.object({
  sprite: v.string(),
  variant: v.optional(v.string()),
  clip: v.optional(v.string()),
  count: whole(0, SCENE_LIMITS.count),
  phase: v.pipe(v.number(), v.finite()),
  speed: between(0, SCENE_LIMITS.speed),
  air: v.boolean(),
  scale: v.optional(whole(1, SCENE_LIMITS.scale)),
  alpha: v.optional(between(0, 1)),
  outline: v.nullish(colour),
});

const scene = v.object({
  width: whole(SCENE_LIMITS.least, SCENE_LIMITS.side),
  height: whole(SCENE_LIMITS.least, SCENE_LIMITS.side),
  backdrop: v.picklist(BACKDROP_NAMES),
  seed: count,
  glow: between(0, SCENE_LIMITS.glow),
  cast: v.pipe(v.array(role), v.maxLength(SCENE_LIMITS.roles)),
  isometric: v.pipe(
    v.object({
      S: point(SCENE_LIMITS.basis),
      T: point(SCENE_LIMITS.basis),
      tiles: v.pipe(v.array(v.nullable(v.string())), v.length(3)),
      tileAnchor: v.optional(point(LIMITS.side)),
      actorAnchor: v.optional(point(LIMITS.side)),
    }),
    v.check(({ S, T }) => !areParallel(S, T), 'the two directions of the map are parallel'),
  ),
});

const measure = (name: keyof typeof BUILD_LIMITS) =>
  whole(BUILD_LIMITS[name][0], BUILD_LIMITS[name][1]);

const figure = v.object({
  name: v.string(),
  head: v.optional(v.string()),
  item: v.optional(v.string()),
  accessory: v.optional(v.string()),
  look: v.object({
    skin: colour,
    shirt: colour,
    sleeve: colour,
    trousers: colour,
    boots: colour,
    torsoWidth: measure('torsoWidth'),
    torsoHeight: measure('torsoHeight'),
    arm: measure('arm'),
    leg: measure('leg'),
    thickness: measure('thickness'),
    sleeves: whole(0, 2),
    outline: v.nullable(colour),
    flash: colour,
  }),
});

const angle = between(-360, 360);

const joints = v.partial(
  v.object({
    shoulder: angle,
    elbow: angle,
    farShoulder: angle,
    farElbow: angle,
    hip: angle,
    knee: angle,
    farHip: angle,
    farKnee: angle,
    lean: angle,
    turn: angle,
    twist: angle,
    lift: whole(0, POSE_LIMITS.lift),
    item: angle,
  }),
);

const pose = v.object({
  name: plainName,
  fps,
  once: v.optional(v.boolean()),
  frames: v.pipe(
    v.array(joints),
    v.nonEmpty('a pose needs a frame'),
    v.maxLength(POSE_LIMITS.frames),
  ),
});

const poses = v.pipe(
  v.array(pose),
  v.nonEmpty('there must be a pose'),
  v.check(
    (all) => new Set(all.map(({ name }) => name)).size === all.length,
    'a pose is listed twice',
  ),
);

export const projectFile = v.object({
  format: v.literal('gridling'),
  version: count,
  name: v.string(),
  palettes: v.array(palette),
  sprites: v.array(sprite),
  figures: v.optional(v.array(figure)),
  poses: v.optional(poses),
  scene: v.optional(scene),
});

export type FileSprite = v.InferOutput<typeof sprite>;
export type FilePalette = v.InferOutput<typeof palette>;
