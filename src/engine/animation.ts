import { compile, type CompileOptions, flashed, type Palette, type Picture } from './canvas.ts';
import { type Clip, clipFrameAt } from './clock.ts';
import type { Anchors } from './figure-anchors.ts';

/** What a variant may override. */
export interface SpriteLook extends CompileOptions {
  readonly fps?: number;
  readonly flash?: string;
  readonly alpha?: number;
  readonly scale?: number;
  readonly particles?: readonly string[];
}

/** A sprite as the editor's text-grid export writes it. */
export interface SpriteData extends SpriteLook {
  readonly palette: Palette;
  readonly frames: readonly (readonly string[])[];
  readonly durations?: readonly number[];
  readonly clips?: Readonly<Record<string, Omit<Clip, 'playback'> & { readonly playback: string }>>;
  readonly anchors?: Partial<Anchors>;
  readonly variants?: Readonly<Record<string, SpriteLook>>;
}

/** A compiled sprite. It is also the pose that draws it at its own scale and alpha. */
export interface Animation extends SpriteData {
  readonly pictures: readonly Picture[];
  readonly flashes: readonly Picture[];
  readonly durations: readonly number[];
}

/** Compiles every frame of a sprite, or of one of its variants, with its flash copy. */
export function animation(sprite: SpriteData, variant?: string, overrides?: SpriteLook): Animation {
  const look = {
    ...sprite,
    ...(variant === undefined ? {} : sprite.variants?.[variant]),
    ...overrides,
  };
  const pictures = look.frames.map((rows) => compile(rows, look.palette, look));
  const flashes = pictures.map((picture) => flashed(picture, look.flash));
  return { ...look, pictures, flashes, durations: look.durations ?? pictures.map(() => 1) };
}

/** The picture at `time` seconds. Add a phase to `time` to keep a crowd out of step. */
export function pictureAt(
  { pictures, flashes, fps = 8, durations, clips }: Animation,
  time: number,
  state?: { readonly clip?: string; readonly flash?: boolean },
): Picture {
  const clip = state?.clip;
  const chosen =
    clip !== undefined && clips && Object.hasOwn(clips, clip) ? (clips[clip] as Clip) : undefined;
  return (state?.flash ? flashes : pictures)[clipFrameAt(time, fps, durations, chosen)]!;
}
