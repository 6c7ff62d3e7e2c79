import * as v from 'valibot';
import { withAnchors } from '../model/anchors.ts';
import { checkExtent } from '../model/limits.ts';
import { newId } from '../model/names.ts';
import { newProject, setSprites } from '../model/project.ts';
import { Refusal } from '../model/refusal.ts';
import { setFrames } from '../model/sprite.ts';
import type { Project, Sprite } from '../model/types.ts';
import { PROJECT_VERSION } from './project-file.ts';
import { type FilePalette, type FileSprite, projectFile } from './project-file-schema.ts';

const damaged = (cause: string) => new Refusal(`The project file is damaged: ${cause}.`);

function readCel(rows: readonly string[], sprite: FileSprite, palette: FilePalette): Uint8Array {
  const { name, width, height } = sprite;
  if (rows.length !== height)
    throw damaged(`a cel of ${name} has ${rows.length} rows, not ${height}`);
  const indices = new Map(palette.colours.map(([key], at) => [key, at + 1]));
  if (!indices.has(palette.transparent)) indices.set(palette.transparent, 0);
  const pixels = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    const keys = [...row];
    const where = `row ${y + 1} of a cel of ${name}`;
    if (keys.length !== width) throw damaged(`${where} is ${keys.length} wide, not ${width}`);
    keys.forEach((key, x) => {
      const index = indices.get(key);
      if (index === undefined)
        throw damaged(`${where} has the key ${key}, which its palette lacks`);
      pixels[y * width + x] = index;
    });
  });
  return pixels;
}

function readSprite(entry: FileSprite, palette: FilePalette, paletteId: string): Sprite {
  const { palette: _number, cels, frames, anchors, ...rest } = entry;
  const layers = entry.layers.length;
  checkExtent({ ...entry, frames: frames.length, layers, cels: cels.length });
  if (frames.some((frame) => frame.cels.length !== layers || frame.cels.some((at) => !cels[at]))) {
    throw damaged(`a frame of ${entry.name} does not name one cel for each layer`);
  }
  if (entry.clips.some(({ from, to }) => from > to || to >= frames.length)) {
    throw damaged(`a clip of ${entry.name} reaches past its frames`);
  }
  const celIds = cels.map(() => newId());
  const pixels = Object.fromEntries(
    cels.map((rows, at) => [celIds[at], readCel(rows, entry, palette)]),
  );
  const sprite = setFrames(
    { ...rest, id: newId(), paletteId, cels: pixels, frames: [] },
    frames.map((frame) => ({ ...frame, id: newId(), cels: frame.cels.map((at) => celIds[at]!) })),
  );
  return withAnchors(sprite, anchors);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw damaged(`it is not complete JSON (${String(error).replace(/^\w+: /, '')})`);
  }
}

/** Reads a `.gridling.json` as a new project, or refuses and says what is wrong with it. */
export function readProjectFile(text: string): Project {
  const json = parseJson(text);
  if (v.is(v.object({ version: v.number() }), json) && json.version > PROJECT_VERSION) {
    throw new Refusal(
      `The project file is version ${json.version}, from a newer Gridling. This one reads up to ${PROJECT_VERSION}.`,
    );
  }
  const result = v.safeParse(projectFile, json, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw damaged(`${v.getDotPath(issue) ?? 'its top level'}: ${issue.message}`);
  }
  const file = result.output;
  const palettes = file.palettes.map(({ name, colours }) => ({
    id: newId(),
    name,
    entries: colours.map(([key, colour]) => ({ key, colour })),
  }));
  const sprites = file.sprites.map((entry) => {
    const palette = file.palettes[entry.palette];
    if (!palette) throw damaged(`${entry.name} names a palette that is not there`);
    return readSprite(entry, palette, palettes[entry.palette]!.id);
  });
  const { scene, figures, poses } = file;
  return setSprites(
    {
      ...newProject(file.name),
      palettes,
      ...(scene && { scene }),
      ...(figures && { figures: figures.map((figure) => ({ ...figure, id: newId() })) }),
      ...(poses && { poses }),
    },
    sprites,
  );
}
