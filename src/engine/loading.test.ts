import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { writeProjectFile } from '../formats/project-file.ts';
import { exported } from '../formats/testing.ts';
import { appearanceOf, render } from '../model/appearance.ts';
import { DEFAULT_LOOK, frameGrids } from '../model/sprite.ts';
import { arbitraryArt } from '../model/testing.ts';
import { animation } from './animation.ts';
import { fromPacked, fromProject } from './loading.ts';
import { COLOURS, fakePage, rowsOf } from './testing.ts';

beforeAll(fakePage);

const pixelsOf = ({ width, height, rgba }) => ({ width, height, rgba });
const asJson = (art, options) => JSON.parse(exported([art], { ...options, language: 'json' }).text);

/** Compares every frame and flash copy of every variant with what the editor shows. */
function expectAsInEditor(art, data, look) {
  const grids = frameGrids(art.sprite);
  for (const variant of [undefined, ...art.sprite.variants]) {
    const appearance = { ...appearanceOf(art, variant), ...(look && { look }) };
    const { pictures, flashes } = animation(data, variant?.name);
    expect(pictures.map(pixelsOf)).toEqual(grids.map((grid) => render(grid, appearance)));
    expect(flashes.map(pixelsOf)).toEqual(grids.map((grid) => render(grid, appearance, true)));
  }
}

test("a project file gives the editor's pixels", () => {
  const property = fc.property(arbitraryArt(), (art) => {
    const file = writeProjectFile({ name: 'art', sprites: [art.sprite], palettes: [art.palette] });
    expectAsInEditor(art, fromProject(JSON.parse(file))[art.sprite.name]);
  });
  fc.assert(property);
});

test("a text-grid export gives the editor's pixels", () => {
  fc.assert(fc.property(arbitraryArt(), (art) => expectAsInEditor(art, asJson(art))));
});

test("a packed export gives the editor's pixels, at any depth", () => {
  const property = fc.property(arbitraryArt({ maxColours: 7 }), (art) => {
    const packed = asJson(art, { format: 'xem', bits: 'fewest' });
    expectAsInEditor(art, fromPacked(packed), DEFAULT_LOOK);
  });
  fc.assert(property);
});

test("xem's own form needs only a size", () => {
  const sprite = fromPacked({ size: 2, palette: 'c9200f0f0fff', frames: ['Q\\'] });
  expect(rowsOf(animation(sprite).pictures[0])).toEqual(['ab', 'wc']);
});

const LAYERED = {
  palettes: [{ transparent: '.', colours: Object.entries(COLOURS) }],
  sprites: [
    {
      name: 'flag',
      width: 4,
      height: 1,
      palette: 0,
      fps: 8,
      look: {},
      variants: [{ name: 'stale', swap: { '.': '#fff' } }],
      clips: [],
      layers: [{ hidden: false }, { hidden: false }, { hidden: true }],
      frames: [{ duration: 1, cels: [0, 1, 2] }],
      cels: [['aa..'], ['.bb.'], ['cccc']],
    },
  ],
};

test('the topmost visible layer wins', () => {
  expect(fromProject(LAYERED).flag.frames).toEqual([['abb.']]);
});

test('a swap cannot colour the transparent key', () => {
  expect(rowsOf(animation(fromProject(LAYERED).flag, 'stale').pictures[0])).toEqual(['abb.']);
});
