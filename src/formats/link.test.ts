import { deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankArt, newProject } from '../model/project.ts';
import { arbitraryArt, artOfRows } from '../model/testing.ts';
import type { Art } from '../model/types.ts';
import { readLink, writeLink } from './link.ts';
import { writeProjectFile } from './project-file.ts';

const fileOf = ({ sprite, palette }: Art) =>
  JSON.parse(writeProjectFile({ ...newProject(''), sprites: [sprite], palettes: [palette] }));

test('a link holds all of a sprite, in characters that a URL leaves alone', () => {
  fc.assert(
    fc.property(arbitraryArt(), (art) => {
      const link = writeLink(art);
      expect(link).toMatch(/^[\w-]+$/);
      expect(fileOf(readLink(link))).toEqual(fileOf(art));
    }),
  );
});

test('a link that is cut short or changed is refused', () => {
  const link = writeLink(artOfRows([['ab.', 'cab']]));
  for (let at = 0; at < link.length - 2; at++) {
    const changed = link.slice(0, at) + (link[at] === 'A' ? 'z' : 'A') + link.slice(at + 1);
    expect(() => readLink(link.slice(0, at))).toThrow(/damaged/);
    expect(() => readLink(changed)).toThrow(/damaged/);
  }
});

test.each([
  [50_000_000, /at most 8 MB/],
  [100, /damaged/],
])('a link of 50 MB that claims %i bytes is refused', (claimed, reason) => {
  const header = Buffer.alloc(8);
  header.writeUInt32BE(claimed);
  const link = Buffer.concat([header, deflateRawSync(Buffer.alloc(50_000_000))]);
  expect(() => readLink(link.toString('base64url'))).toThrow(reason);
});

test('a sprite that no link could open is not written as one', () => {
  const { sprite, palette } = blankArt('wall', { width: 1024, height: 1024 });
  const [cel] = Object.values(sprite.cels);
  const cels = Object.fromEntries([...'abcdefghi'].map((id) => [id, cel]));
  const frames = Object.keys(cels).map((id) => ({ id, duration: 1, cels: [id] }));
  expect(() => writeLink({ sprite: { ...sprite, cels, frames }, palette })).toThrow(/too large/);
});
