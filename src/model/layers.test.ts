import { expect, test } from 'vitest';
import { linkCels, unlinkCels } from './cels.ts';
import { duplicateFrames } from './frames.ts';
import { addLayer, deleteLayer, duplicateLayer, mergeDown, moveLayer, setLayer } from './layers.ts';
import { celId, setCel } from './sprite.ts';
import { artOfRows } from './testing.ts';
import { toText } from './text.ts';

const art = artOfRows([['bb.'], ['b.b'], ['b..']]);
const rows = (sprite) => toText({ ...art, sprite }).frames.flat();
const paint = (sprite, frame, layer, row) =>
  setCel(
    sprite,
    celId(sprite, frame, layer),
    Uint8Array.from(row, (key) => '.abc'.indexOf(key)),
  );

/** For each frame, the first that has the same cel. */
function links({ frames }, layer) {
  const ids = frames.map(({ cels }) => cels[layer]);
  return ids.map((id) => ids.indexOf(id)).join('');
}

const layered = paint(addLayer(art.sprite, 0), 1, 1, 'a..');
const walker = linkCels(layered, [0, 1, 2], 1);

test('linking shares the first cel that has something in it', () => {
  expect(rows(layered)).toEqual(['bb.', 'a.b', 'b..']);
  expect(rows(walker)).toEqual(['ab.', 'a.b', 'a..']);
  expect(rows(paint(walker, 2, 1, 'c..'))).toEqual(['cb.', 'c.b', 'c..']);
  expect(Object.keys(walker.cels)).toHaveLength(4);
});

test('an unlinked cel is painted alone', () => {
  expect(rows(paint(unlinkCels(walker, [1], 1), 1, 1, 'c..'))).toEqual(['ab.', 'c.b', 'a..']);
});

test('a duplicated frame keeps linked cels linked, and copies the rest', () => {
  const longer = duplicateFrames(walker, [2]);
  expect([links(longer, 0), links(longer, 1)]).toEqual(['0123', '0000']);
  expect(links(duplicateFrames(walker, [2], 0), 0)).toBe('0122');
});

test('layers are hidden, moved, duplicated and deleted', () => {
  expect(rows(setLayer(walker, 0, { hidden: true }))).toEqual(['a..', 'a..', 'a..']);
  expect(rows(moveLayer(walker, 1, 0))).toEqual(['bb.', 'b.b', 'b..']);
  const doubled = paint(duplicateLayer(walker, 1), 0, 2, '..c');
  expect(rows(doubled)).toEqual(['abc', 'a.c', 'a.c']);
  expect(rows(deleteLayer(doubled, 1))).toEqual(['bbc', 'b.c', 'b.c']);
});

test('merging keeps every picture, and the links that both layers had', () => {
  const longer = duplicateFrames(walker, [2], 0);
  const merged = mergeDown(longer, 1);
  expect(rows(merged)).toEqual(['ab.', 'a.b', 'a..', 'a..']);
  expect([merged.layers.length, links(merged, 0)]).toEqual([1, '0122']);
  expect(rows(mergeDown(linkCels(layered, [0, 1, 2], 0), 1))).toEqual(['bb.', 'ab.', 'bb.']);
});

test('merging with an empty cel breaks no link, and makes none', () => {
  expect(links(mergeDown(addLayer(walker, 1), 2), 1)).toBe('000');
  expect(links(mergeDown(addLayer(walker, 0), 2), 1)).toBe('000');
  expect(links(mergeDown(addLayer(addLayer(walker, 1), 2), 3), 2)).toBe('012');
});

test.each([0, 1])('merging is refused while layer %i is hidden or locked', (layer) => {
  expect(() => mergeDown(setLayer(walker, layer, { hidden: true }), 1)).toThrow(/is hidden/);
  expect(() => mergeDown(setLayer(walker, layer, { locked: true }), 1)).toThrow(/is locked/);
});

test('a locked layer is not deleted, linked or unlinked', () => {
  const locked = setLayer(walker, 1, { locked: true });
  expect(() => deleteLayer(locked, 1)).toThrow(/is locked/);
  expect(() => linkCels(locked, [0, 1], 1)).toThrow(/is locked/);
  expect(() => unlinkCels(locked, [0], 1)).toThrow(/is locked/);
});

test('limits are named', () => {
  const full = Array.from({ length: 63 }).reduce((sprite) => addLayer(sprite, 0), art.sprite);
  expect(() => addLayer(full, 0)).toThrow(/at most 64 layers/);
  expect(() => deleteLayer(art.sprite, 0)).toThrow(/at least one layer/);
  const long = duplicateFrames(art.sprite, Array(70).fill(2), 0);
  const huge = { ...long, width: 1024, height: 1024 };
  expect(() => unlinkCels(huge, [...long.frames.keys()], 0)).toThrow(/million cells/);
});
