import * as v from 'valibot';
import { parseHex } from '../model/colour.ts';
import { isKey } from '../model/keys.ts';
import { LIMITS } from '../model/limits.ts';

const key = v.pipe(v.string(), v.check(isKey, 'a key is one character'));
const colour = v.pipe(v.string(), v.transform(parseHex), v.string('a colour is hex, like #5ac54f'));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const positive = v.pipe(v.number(), v.finite(), v.gtValue(0));
const fps = v.pipe(positive, v.maxValue(LIMITS.fps));

const look = v.object({
  outline: v.nullable(colour),
  diagonals: v.boolean(),
  flash: colour,
  alpha: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  scale: positive,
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
  playback: v.picklist(['forward', 'reverse', 'pingpong', 'once']),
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
  layers: v.pipe(
    v.array(v.object({ name: v.string(), hidden: v.boolean(), locked: v.boolean() })),
    v.nonEmpty('a sprite needs a layer'),
  ),
  frames: v.array(v.object({ duration: positive, cels: v.array(count) })),
  cels: v.array(v.array(v.string())),
});

export const projectFile = v.object({
  format: v.literal('gridling'),
  version: count,
  name: v.string(),
  palettes: v.array(palette),
  sprites: v.array(sprite),
});

export type FileSprite = v.InferOutput<typeof sprite>;
export type FilePalette = v.InferOutput<typeof palette>;
