import { readdirSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameWith } from '../testing.ts';
import { keptFolder } from './kept.ts';

const RECORD = { path: 'src/art.js', kept: { edit: { text: 'unsaved' } } };
const KEPT = { [RECORD.path]: RECORD.kept };

test('a record is private, outlives the server, and goes when the editor says so', async () => {
  const game = gameWith();
  await (await game.serve()).put('/api/kept', RECORD);
  const folder = game.at('../state/gridling/kept');
  expect(statSync(folder).mode & 0o777).toBe(0o700);
  expect(statSync(join(folder, readdirSync(folder)[0])).mode & 0o777).toBe(0o600);

  symlinkSync('src', game.at('link'));
  const next = await game.serve('link');
  expect(await next.kept()).toEqual(KEPT);
  await next.put('/api/kept', { ...RECORD, kept: null });
  expect(readdirSync(folder)).toEqual([]);
});

test('a record whose file has vanished is still offered, under its own paths only', async () => {
  const game = gameWith();
  await (await game.serve()).put('/api/kept', RECORD);
  rmSync(game.at('src/art.js'));
  game.write('../state/gridling/kept/damaged.json', '{');
  expect(await (await game.serve('package.json')).kept()).toEqual({});
  expect(await (await game.serve()).kept()).toEqual(KEPT);
});

test('two commands on one file never replace or remove edits that only the other has', async () => {
  const game = gameWith();
  const [first, second] = [await game.serve(), await game.serve()];
  const other = { ...RECORD, kept: { edit: { text: 'other' } } };
  await second.kept();
  await first.put('/api/kept', RECORD);
  await second.listing();
  expect(await second.put('/api/kept', other)).toEqual({
    status: 422,
    message: 'Another gridling command has unsaved edits to src/art.js.',
  });
  for (const kept of [null, { notes: {} }])
    expect((await second.put('/api/kept', { ...RECORD, kept })).status).toBe(200);
  expect(await first.kept()).toEqual(KEPT);

  await first.put('/api/kept', { ...RECORD, kept: { notes: {} } });
  expect((await second.put('/api/kept', other)).status).toBe(200);
});

test('a state folder that cannot be written is named', async () => {
  const game = gameWith();
  game.write('../state', 'a file');
  const { status, message } = await (await game.serve()).put('/api/kept', RECORD);
  expect([status, message]).toEqual([422, expect.stringContaining(game.at('../state'))]);
});

test("records live in each platform's state folder", () => {
  const env = { HOME: '/home/a', LOCALAPPDATA: '/local' };
  expect(keptFolder(env, 'linux')).toBe('/home/a/.local/state/gridling/kept');
  expect(keptFolder(env, 'darwin')).toBe('/home/a/Library/Application Support/gridling/kept');
  expect(keptFolder(env, 'win32')).toBe('/local/gridling/kept');
});
