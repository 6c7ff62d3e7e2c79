import { withAnchors } from './anchors.ts';
import { updatePalette, withEntry } from './palette.ts';
import { artOf, updateSprite, usersOf } from './project.ts';
import { fromText, type SpriteText } from './text.ts';
import type { Project } from './types.ts';

/**
 * Makes a one-layer sprite what its edited code says. Colours are matched by key. An entry that the
 * code no longer has stays in the palette if other sprites may need it.
 */
export function retype(project: Project, spriteId: string, text: SpriteText): Project {
  const { sprite, palette } = artOf(project, spriteId)!;
  const shared = usersOf(project, palette.id).length > 1;
  const typed = new Map(text.palette.map(({ key, colour }) => [key, colour]));
  let entries = shared
    ? palette.entries.map(({ key, colour }) => ({ key, colour: typed.get(key) ?? colour }))
    : [];
  for (const [key, colour] of typed) {
    if (entries.every((entry) => entry.key !== key)) entries = withEntry(entries, colour, key);
  }
  const read = fromText({ ...text, palette: entries }).sprite;
  // Frames and cels keep their ids by place, so that history holds only the pixels that changed.
  const frames = read.frames.map((frame, at) => ({
    ...(sprite.frames[at] ?? frame),
    duration: frame.duration,
  }));
  const seen = new Set<string>();
  const own = frames.map((frame, at) => {
    const [cel] = seen.has(frame.cels[0]!) ? read.frames[at]!.cels : frame.cels;
    seen.add(cel!);
    return { ...frame, cels: [cel!] };
  });
  const cels = Object.fromEntries(
    own.map((frame, at) => [frame.cels[0], read.cels[read.frames[at]!.cels[0]!]!]),
  );
  const retyped = {
    ...read,
    id: spriteId,
    paletteId: palette.id,
    layers: sprite.layers,
    frames: own,
    cels,
  };
  return updateSprite(updatePalette(project, palette.id, { entries }), spriteId, () =>
    withAnchors(retyped, text.anchors),
  );
}
