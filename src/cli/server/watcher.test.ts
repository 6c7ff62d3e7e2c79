import { renameSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameWith } from '../testing.ts';

const holding = (path: string, text: string) => ({ path, file: { path, text } });

test('reports writes, saves by rename, new folders and deletions', async () => {
  const game = gameWith();
  const next = await (await game.serve()).events();
  game.write('src/art.js', 'written');
  expect(await next()).toEqual(holding('src/art.js', 'written'));
  for (const text of ['renamed', 'renamed again']) {
    game.write('src/art.js.tmp', text);
    renameSync(game.at('src/art.js.tmp'), game.at('src/art.js'));
    expect(await next()).toEqual(holding('src/art.js', text));
  }
  game.write('node_modules/a.js', 'skipped');
  for (const text of ['new', 'newer']) {
    game.write('src/deep/er/a.js', text);
    expect(await next()).toEqual(holding('src/deep/er/a.js', text));
  }
  rmSync(game.at('src/deep'), { recursive: true });
  expect(await next()).toEqual({ path: 'src/deep/er/a.js' });
});

test('follows a named folder that is removed and made again', async () => {
  const game = gameWith({ 'src/a.js': '1' });
  const next = await (await game.serve('src')).events();
  rmSync(game.at('src'), { recursive: true });
  expect(await next()).toEqual({ path: 'src/a.js' });
  for (const text of ['2', '3']) {
    game.write('src/a.js', text);
    expect(await next()).toEqual(holding('src/a.js', text));
  }
});

test('follows imported files, also one that is imported later', async () => {
  const game = gameWith({ 'package.json': '{}', 'src/a.js': '1', 'inks/b.js': '1' });
  const next = await (await game.serve('src/a.js')).events();
  game.write('src/a.js', "import '../inks/b.js'");
  expect([(await next()).path, (await next()).path]).toEqual(['src/a.js', 'inks/b.js']);
  game.write('inks/b.js', '2');
  expect((await next()).file).toEqual({ path: 'inks/b.js', text: '2', importedOnly: true });
});

test('reports a file that stays empty', async () => {
  const game = gameWith({ 'a.js': '1' });
  const next = await (await game.serve()).events();
  game.write('a.js', '');
  expect(await next()).toEqual(holding('a.js', ''));
});
