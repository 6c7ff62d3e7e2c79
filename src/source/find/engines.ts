import { parseHex } from '../../model/colour.ts';
import { field, type Sightings } from '../values/value.ts';
import type { Catalogue } from './catalogue.ts';
import type { Grid } from './grids.ts';
import { isCrispCharacter } from './names.ts';
import type { Palette, Swatch } from './palettes.ts';

function builtIn(keys: string, colours: string): Palette {
  const swatches = colours.split(/\s+/).map((digits, at): [string, Swatch] => {
    return [keys[at]!, { colour: parseHex(digits) ?? null }];
  });
  return { swatches: new Map(swatches), form: 'table' };
}

const MAKECODE_COLOURS = `- ffffff ff2121 ff93c4 ff8135 fff609 249ca3 78dc52
  003fad 87f2ff 8e2ec4 a4839f 5c406c e5cdc4 91463d 000000`;
const MAKECODE = builtIn('0123456789abcdef', MAKECODE_COLOURS);
const MAKECODE_CAPITALS = builtIn('0123456789ABCDEF', MAKECODE_COLOURS);
/** MakeCode's one-colour boards light a pixel with `#`. */
const MAKECODE_LIGHTS = builtIn('#', 'ffffff');

const SPRIG = builtIn(
  '0L123C756F4D8H9',
  `000000 495057 91979c f8f9fa eb2c47 8b412e 19b1f8 1315e0
  fee610 958c32 2de13e 1d9410 f56dbb aa3ac5 f57117`,
);

/** Arne's 16 colours, Phaser's default. */
const PHASER = builtIn(
  '0123456789ABCDEF',
  `000000 9d9d9d ffffff be2633 e06f8b 493c2b a46422 eb8931
  f7e26b 2f484e 44891a a3ce27 1b2632 005784 31a2f2 b2dcef`,
);

/** The light theme. A capital is its colour halfway to the library's white. */
const CRISP = builtIn(
  'wrgybpclRGYBPCL',
  `eeeeee e91e63 4caf50 ffc107 3f51b5 9c27b0 03a9f4 616161
  eb86a8 9dce9f f6d77a 969fd1 c58acf 78cbf1 a7a7a7`,
);

export interface EngineUse {
  /** The engine's own colours, for each grid that is handed to it as an image. */
  readonly images: Map<Grid, Palette>;
  /** Grids that are handed to it as a tile map or as other data. */
  readonly maps: Set<Grid>;
}

export function findEngineUse({ calls, values, code }: Sightings, catalogue: Catalogue): EngineUse {
  const images = new Map<Grid, Palette>();
  const maps = new Set<Grid>();
  const fits = (grid: Grid, { swatches }: Palette) =>
    [...grid.tokens].every((token) => swatches.has(token) || token === '.' || token === ' ');

  for (const grid of catalogue.all()) {
    const { tag, form, place } = grid;
    const candidates =
      tag === 'img'
        ? [MAKECODE, MAKECODE_CAPITALS, MAKECODE_LIGHTS]
        : tag === 'bitmap'
          ? [SPRIG]
          : form === 'template' && isCrispCharacter(place)
            ? [CRISP]
            : [];
    const palette =
      candidates.find((candidate) => fits(grid, candidate)) ?? (tag ? candidates[0] : undefined);
    if (palette) images.set(grid, palette);
    if (tag && /^(map|tilemap|hex|tune|html|css|sql)$/.test(tag)) maps.add(grid);
  }

  for (const { callee, args } of calls) {
    const isTexture = /\.create\.texture$|textures\.generate$|GenerateTexture$/.test(callee);
    if (!isTexture && !/(set|create)TileMap$/i.test(callee)) continue;
    for (const { value } of args) {
      const data = value.kind === 'table' ? field(value, 'data')?.value : value;
      const grid = data && catalogue.drawn(data);
      if (grid && isTexture) images.set(grid, PHASER);
      else if (grid) maps.add(grid);
    }
  }

  // Levels are picked from a list while the game runs, so one known level gives the others away.
  if (/setTileMap/i.test(code)) {
    for (const value of values) {
      const siblings = value.kind === 'list' ? catalogue.inside(value, 1) : [];
      if (siblings.some((grid) => maps.has(grid))) for (const grid of siblings) maps.add(grid);
    }
  }
  return { images, maps };
}
