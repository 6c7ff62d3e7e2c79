import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { pngOfRows } from '../formats/import/testing.ts';
import { gameWith } from './testing.ts';

test.each(['--help', 'help', 'export --help'])('%s goes to stdout', async (args) => {
  expect(await gameWith().gridling(...args.split(' '))).toEqual({
    code: 0,
    stdout: expect.stringContaining('Usage: gridling'),
    stderr: '',
  });
});

test.each(['--nope', 'lst', '--port 65536', 'list --port 1', '--port 1 list', 'update src/art.js'])(
  '%s is a wrong call',
  async (args) => {
    expect(await gameWith().gridling(...args.split(' '))).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('error: '),
    });
  },
);

test('the built command runs by itself, without node_modules', async () => {
  const game = gameWith();
  game.write('../package.json', '{ "type": "module" }');
  game.write('dot.png', pngOfRows('r'));
  await build({
    configFile: join(import.meta.dirname, '../../vite.cli.config.ts'),
    logLevel: 'silent',
    build: { outDir: game.at('../dist/cli') },
  });
  const call = (...args: string[]) =>
    spawnSync(game.at(`../${manifest.bin.gridling}`), args, {
      cwd: game.at('.'),
      encoding: 'utf8',
    });
  expect(call('--version')).toMatchObject({ status: 0, stdout: `${manifest.version}\n` });
  expect(call('list', 'src', 'dot.png', 'gone.js')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/moth[^]*dot/),
  });
});
