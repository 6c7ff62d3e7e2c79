export {
  type Animation,
  animation,
  pictureAt,
  type SpriteData,
  type SpriteLook,
} from './animation.ts';
export { type Bitmap, colourise, colourTable, flash, outline, packColour } from './bitmap.ts';
export {
  compile,
  type CompileOptions,
  draw,
  flashed,
  type Palette,
  pen,
  type Picture,
  type Pose,
  toCanvas,
} from './canvas.ts';
export { type Clip, clipFrameAt, frameAt, type Playback } from './clock.ts';
export { dither, gradient } from './dither.ts';
export { type Figure, type FigureLook, type FigureOptions, paintFigure } from './figure.ts';
export { anchorAt, type Anchors } from './figure-anchors.ts';
export { drawFigure } from './figure-canvas.ts';
export { type FigurePose, heightOf, type Joints, poseFrameAt, skeleton } from './figure-joints.ts';
export { type FigureProjectData, figuresFromProject } from './figure-loading.ts';
export { measureText, text } from './font.ts';
export { createGlow } from './glow.ts';
export { type Grid, type Point, readRows, type Rect, type Size } from './grid.ts';
export { type Basis, type Cell, drawOrder, project, unproject } from './isometric.ts';
export { fromPacked, fromProject, type PackedSprite, type ProjectData } from './loading.ts';
export { type Mirror, mirrorRows } from './mirror.ts';
export { unpack } from './packed.ts';
export { pick, type Random, seeded } from './random.ts';
export { drawRotated, rotate } from './rotation.ts';
export { ellipse, line, type Plot, rectangle } from './shapes.ts';
export { burst, type BurstOptions, drawSparks, type Spark, sparkAt } from './sparks.ts';
export { createSplatter, type Death, type Splatter } from './splatter.ts';
export { createView, type View, viewScale } from './view.ts';
