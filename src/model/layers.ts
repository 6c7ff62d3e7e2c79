import { checkUnlocked, isBlank, withNewCels } from './cels.ts';
import { moved } from './lists.ts';
import { freeName, newId } from './names.ts';
import { Refusal } from './refusal.ts';
import { newLayer, setFrames } from './sprite.ts';
import type { Frame, Layer, Sprite } from './types.ts';

interface LayerSplice {
  readonly start: number;
  readonly removed: number;
  readonly layer: Layer;
  /** Frames that give the same text share their new cel. */
  readonly sameness: (frame: Frame) => string;
  readonly pixels: (frame: Frame) => Uint8Array;
}

function spliceLayer(
  sprite: Sprite,
  { start, removed, layer, sameness, pixels }: LayerSplice,
): Sprite {
  const ids = new Map<string, string>();
  const made = new Map<string, () => Uint8Array>();
  const frames = sprite.frames.map((frame) => {
    const id = ids.get(sameness(frame)) ?? newId();
    ids.set(sameness(frame), id);
    made.set(id, () => pixels(frame));
    return { ...frame, cels: frame.cels.toSpliced(start, removed, id) };
  });
  const layers = sprite.layers.toSpliced(start, removed, layer);
  return withNewCels({ ...sprite, layers }, frames, made);
}

export function addLayer(sprite: Sprite, above: number): Sprite {
  const names = new Set(sprite.layers.map(({ name }) => name));
  let number = sprite.layers.length + 1;
  while (names.has(`Layer ${number}`)) number++;
  return spliceLayer(sprite, {
    start: above + 1,
    removed: 0,
    layer: newLayer(`Layer ${number}`),
    sameness: ({ id }) => id,
    pixels: () => new Uint8Array(sprite.width * sprite.height),
  });
}

/** The copy's cels are linked to each other as the original's are, and never to the original's. */
export function duplicateLayer(sprite: Sprite, at: number): Sprite {
  const { name, hidden } = sprite.layers[at]!;
  return spliceLayer(sprite, {
    start: at + 1,
    removed: 0,
    layer: { ...newLayer(freeName(name, sprite.layers)), hidden },
    sameness: ({ cels }) => cels[at]!,
    pixels: ({ cels }) => sprite.cels[cels[at]!]!,
  });
}

/** Changes no frame's picture. Frames stay linked where they were linked in both layers, empty cels aside. */
export function mergeDown(sprite: Sprite, at: number): Sprite {
  const [lower, upper] = [sprite.layers[at - 1], sprite.layers[at]!];
  if (!lower) throw new Refusal(`There is no layer under ${upper.name}.`);
  checkUnlocked(sprite, at);
  checkUnlocked(sprite, at - 1);
  if (lower.hidden !== upper.hidden) {
    const { name } = lower.hidden ? lower : upper;
    throw new Refusal(`${name} is hidden, so merging would change the picture. Show it first.`);
  }
  return spliceLayer(sprite, {
    start: at - 1,
    removed: 2,
    layer: lower,
    sameness({ cels }) {
      const drawn = cels.slice(at - 1, at + 1).filter((id) => !isBlank(sprite.cels[id]!));
      return drawn.join(' ') || cels[at - 1]!;
    },
    pixels({ cels }) {
      const under = sprite.cels[cels[at - 1]!]!;
      return sprite.cels[cels[at]!]!.map((pixel, cell) => pixel || under[cell]!);
    },
  });
}

export function deleteLayer(sprite: Sprite, at: number): Sprite {
  if (sprite.layers.length === 1) throw new Refusal('A sprite keeps at least one layer.');
  checkUnlocked(sprite, at);
  const frames = sprite.frames.map((frame) => ({ ...frame, cels: frame.cels.toSpliced(at, 1) }));
  return setFrames({ ...sprite, layers: sprite.layers.toSpliced(at, 1) }, frames);
}

export function moveLayer(sprite: Sprite, from: number, to: number): Sprite {
  const frames = sprite.frames.map((frame) => ({ ...frame, cels: moved(frame.cels, from, to) }));
  return { ...sprite, layers: moved(sprite.layers, from, to), frames };
}

export function setLayer(sprite: Sprite, at: number, change: Partial<Layer>): Sprite {
  return { ...sprite, layers: sprite.layers.with(at, { ...sprite.layers[at]!, ...change }) };
}
