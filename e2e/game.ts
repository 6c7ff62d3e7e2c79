import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Editor, test as base } from './editor.ts';

/** A copy of the example game, and the real command serving it. */
class Game {
  folder: string;
  command;

  constructor(folder: string) {
    this.folder = folder;
  }

  read = (path: string) => readFile(join(this.folder, 'game', path), 'utf8');
  write = (path: string, text: string) => writeFile(join(this.folder, 'game', path), text);

  remove = (path: string) => rm(join(this.folder, 'game', path), { recursive: true });

  /** Starts the command, and opens the URL that it prints. */
  async open(editor: Editor) {
    const { bin } = JSON.parse(await readFile('package.json', 'utf8'));
    this.command = spawn(
      process.execPath,
      [resolve(bin.gridling), 'src', '--port', '0', '--no-open'],
      {
        cwd: join(this.folder, 'game'),
        env: { ...process.env, XDG_STATE_HOME: join(this.folder, 'state') },
      },
    );
    const [printed] = await once(this.command.stdout, 'data');
    await editor.open(/http\S+/.exec(String(printed))[0]);
    await editor.page.locator('.source-bar').waitFor();
  }

  async stop() {
    if (this.command?.kill()) await once(this.command, 'exit');
    this.command = undefined;
  }
}

export const test = base.extend<{ game: Game }>({
  editor: ({ page }, provide) => provide(new Editor(page)),
  game: async ({ page }, provide) => {
    const game = new Game(await mkdtemp(join(tmpdir(), 'gridling-')));
    await cp('examples/moth-garden', join(game.folder, 'game'), { recursive: true });
    await provide(game);
    await page.close();
    await game.stop();
    await rm(game.folder, { recursive: true });
  },
});
