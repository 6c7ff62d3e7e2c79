import type { SpriteData } from './animation.ts';
import { type Bitmap, colourise, colourTable, flash, outline, packColour } from './bitmap.ts';
import { anchorAt } from './figure-anchors.ts';
import { type Bone, type Build, type Joints, skeleton, turned } from './figure-joints.ts';
import { type Point, readRows } from './grid.ts';
import { line } from './shapes.ts';

export interface FigureLook extends Build {
  readonly skin: string;
  readonly shirt: string;
  readonly sleeve: string;
  readonly trousers: string;
  /** Also the belt. */
  readonly boots: string;
  /** How much of an arm is covered: 0 for none, 1 to the elbow, 2 to the hand. */
  readonly sleeves: number;
  readonly outline?: string | null;
  readonly flash?: string;
}

/** The head hangs by its `neck`, the item by its `grip`, and the accessory from `eyes` to `eyes`. */
export interface Figure extends FigureLook {
  readonly head?: SpriteData;
  readonly item?: SpriteData;
  readonly accessory?: SpriteData;
}

export interface FigureOptions {
  readonly flash?: boolean;
  /** The frame of any part that has several. */
  readonly frame?: number;
}

const FAR_SHADE = 0.74;

const shaded = (colour: number) =>
  [0, 8, 16].reduce(
    (sum, shift) => sum | (Math.round(((colour >> shift) & 255) * FAR_SHADE) << shift),
    colour & 0xff000000,
  );

/** One colour laid on another, so that a translucent visor tints the face behind it. */
function over(above: number, below: number): number {
  const cover = above >>> 24;
  if (!cover) return below;
  const through = (below >>> 24) * (1 - cover / 255);
  const mixed = (shift: number) =>
    (((above >> shift) & 255) * cover + ((below >> shift) & 255) * through) / (cover + through);
  return [0, 8, 16].reduce(
    (sum, shift) => sum | (Math.round(mixed(shift)) << shift),
    Math.round(cover + through) << 24,
  );
}

/** A part's pixels and anchors. Without them, a neck is at the bottom, a grip left and eyes central. */
function piece(part: SpriteData, frame: number) {
  const { frames, palette } = part;
  const shown = frame % frames.length;
  const grid = readRows(frames[shown]!, Object.keys(palette));
  const [x, y] = [grid.width >> 1, grid.height >> 1];
  return {
    ...colourise(grid, colourTable(Object.values(palette))),
    neck: anchorAt(part, 'neck', shown) ?? { x, y: grid.height - 1 },
    grip: anchorAt(part, 'grip', shown) ?? { x: 0, y },
    eyes: anchorAt(part, 'eyes', shown) ?? { x, y },
  };
}

/** A square with (0, 0) as its middle cell. */
function square(radius: number): Bitmap {
  const width = 2 * radius + 1;
  return { width, height: width, rgba: new Uint32Array(width * width) };
}

/** Draws `art` on a square with its cell `pivot` at `place`, turned clockwise about that cell. */
function stamp({ width, rgba }: Bitmap, art: Bitmap, pivot: Point, place: Point, degrees = 0) {
  const radius = width >> 1;
  rgba.forEach((below, at) => {
    const offset = {
      x: (at % width) - radius - place.x,
      y: Math.floor(at / width) - radius - place.y,
    };
    const from = degrees ? turned(offset, -degrees) : offset;
    const x = pivot.x + from.x;
    if (x >= 0 && x < art.width)
      rgba[at] = over(art.rgba[(pivot.y + from.y) * art.width + x] ?? 0, below);
  });
}

/** The figure facing right, in a square whose middle cell is the foot of its torso. */
export function paintFigure(figure: Figure, joints: Joints, options: FigureOptions = {}): Bitmap {
  const { torsoWidth, torsoHeight, thickness, sleeves, skin, sleeve, trousers, boots } = figure;
  const [head, item, accessory] = [figure.head, figure.item, figure.accessory].map(
    (part) => part && piece(part, options.frame ?? 0),
  );
  const [headSpan, itemSpan, accessorySpan] = [head, item, accessory].map((art) =>
    art ? Math.ceil(Math.hypot(art.width, art.height)) : torsoWidth,
  );
  const reach = Math.max(figure.leg, figure.arm + itemSpan!, headSpan! + accessorySpan!);
  const radius = torsoHeight + torsoWidth + thickness + reach;
  const body = square(radius);
  const bones = skeleton(figure, joints);
  const neck = bones.lean[1];

  function stroke([from, to]: Bone, hex: string, far = false, width = thickness, height = width) {
    const colour = far ? shaded(packColour(hex)) : packColour(hex);
    line(from, to, (x, y) => {
      for (let row = 0; row < height; row++) {
        const at = (radius + y + row - (height >> 1)) * body.width + radius + x - (width >> 1);
        body.rgba.fill(colour, at, at + width);
      }
    });
  }
  function paintArm(upper: Bone, lower: Bone, far?: boolean) {
    stroke(lower, sleeves > 1 ? sleeve : skin, far);
    stroke(upper, sleeves > 0 ? sleeve : skin, far);
    stroke([lower[1], lower[1]], skin, far);
  }
  function paintLeg(upper: Bone, lower: Bone, far?: boolean) {
    const [, foot] = lower;
    stroke(upper, trousers, far);
    stroke(lower, trousers, far);
    stroke([foot, { x: foot.x + 1, y: foot.y }], boots, far);
  }
  /** The torso from its foot up to a row, as slices across it. */
  function paintTorso(rows: number, hex: string) {
    const upright = Math.abs(neck.y) >= Math.abs(neck.x);
    const top = turned({ x: 0, y: -rows }, joints.lean ?? 0);
    stroke([bones.lean[0], top], hex, false, upright ? torsoWidth : 1, upright ? 1 : torsoWidth);
  }

  paintArm(bones.farShoulder, bones.farElbow, true);
  paintLeg(bones.farHip, bones.farKnee, true);
  paintLeg(bones.hip, bones.knee);
  paintTorso(torsoHeight - 1, figure.shirt);
  paintTorso(1, boots);
  paintTorso(0, trousers);
  if (head) stamp(body, head, head.neck, neck);
  else stroke([neck, { x: neck.x, y: neck.y + 1 - torsoWidth }], skin, false, torsoWidth, 1);
  if (head && accessory) {
    const [x, y] = [neck.x + head.eyes.x - head.neck.x, neck.y + head.eyes.y - head.neck.y];
    stamp(body, accessory, accessory.eyes, { x, y });
  }
  if (item) stamp(body, item, item.grip, bones.item[0], -(joints.item ?? 0));
  paintArm(bones.shoulder, bones.elbow);

  const inked = figure.outline ? outline(body, figure.outline) : body;
  const middle = inked.width >> 1;
  const whole = square(middle);
  stamp(whole, inked, { x: middle, y: middle }, bones.lean[0], joints.turn);
  return options.flash ? flash(whole, figure.flash) : whole;
}
