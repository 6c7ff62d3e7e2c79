import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from './command.ts';
import { test as base, Editor, expect } from './editor.ts';

// The `npm test` around this must not configure the npm inside it.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|GIT_)/.test(name),
  ),
);
const shell = (cwd: string, line: string) =>
  execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

/** A repository of the files as they are now, so that builds leave this one's `dist` alone. */
function copyRepository(to: string) {
  const paths = shell('.', 'git ls-files -z --cached --others --exclude-standard').split('\0');
  for (const path of paths.filter(existsSync)) cpSync(path, join(to, path));
  shell(to, 'git init -q && git add .');
  shell(to, 'git -c user.name=Test -c user.email=test@example.com commit -q --no-gpg-sign -m Copy');
}

const SOURCES = {
  'a tarball': (repository) => join(repository, shell(repository, 'npm pack --silent').trim()),
  'a git URL': (repository) => `git+${pathToFileURL(repository)}`,
};

const FORMATS = ['grid', 'xem', 'game', 'smallest', 'project', 'png', 'sheet', 'gif', 'stage'];
const ART = `export const bug = { palette: { a: '#ff0000', b: '#0000ff' }, rows: [
  '.aa.',
  'abba',
  '.aa.',
] };
`;
const CONSUMER = `import { frameAt } from 'gridling/engine';
const frame: number = frameAt(1, 5, 3);
console.log(String(frame));
// @ts-expect-error The time is a number.
export const wrong = () => frameAt('soon', 5, 3);
`;

const test = base.extend({
  folder: async ({ page }, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'gridling-'));
    await provide(folder);
    await page.close();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  },
});

for (const [source, specifierOf] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the command, editor and engine work`, async ({
    page,
    folder,
  }) => {
    test.setTimeout(600_000);
    const [repository, game] = [join(folder, 'repository'), join(folder, 'game')];
    const write = (name, text) => writeFileSync(join(game, name), text);
    const read = (name) => readFileSync(join(game, name), 'utf8');
    const list = (path, options?) => readdirSync(join(game, path), options).toSorted();
    copyRepository(repository);
    mkdirSync(game);
    write('package.json', '{ "type": "module" }');
    shell(game, `npm install --no-audit --prefer-offline "${specifierOf(repository)}"`);

    expect(list('node_modules').filter((name) => !name.startsWith('.'))).toEqual(['gridling']);
    const installed = 'node_modules/gridling';
    expect(list(installed)).toEqual(['LICENSE', 'README.md', 'dist', 'package.json']);
    expect(list(`${installed}/dist`)).toEqual(['cli', 'editor', 'engine']);
    expect(list(installed, { recursive: true }).join('\n')).not.toMatch(/\.test\.|\.map$/m);
    for (const part of ['cli', 'editor'])
      expect(read(`${installed}/dist/${part}/licences.txt`)).toMatch(/==== pngjs .*\s+pngjs/);

    const gridling = (words) => shell(game, `npx --no-install gridling ${words}`);
    write('art.js', ART);
    const { id } = JSON.parse(gridling('list art.js --json')).files[0].sprites[0].frames[0];
    expect(gridling('check art.js')).toBe('');
    write('rows.txt', 'baa.\nabba\n.aa.\n');
    gridling(`update art.js --id "${id}" --from rows.txt`);
    expect(read('art.js')).toBe(ART.replace('.aa.', 'baa.'));
    for (const format of FORMATS) {
      mkdirSync(join(game, format));
      const name = ['png', 'sheet'].includes(format) ? 'bug.png' : 'bug.out';
      gridling(`export art.js --format ${format} -o ${format}/${name}`);
      expect(read(`${format}/${name}`), format).toMatch(
        extname(name) === '.png' ? /^.PNG/ : /^GIF8|bug|drawSprite/i,
      );
    }
    expect(gridling('size art.js --roadroller')).toMatch(/Total: \d+ bytes/);

    write('consumer.ts', CONSUMER);
    const node = (...words) => String(execFileSync(process.execPath, words, { cwd: game }));
    const tsc = resolve('node_modules/typescript/bin/tsc');
    node(tsc, '--strict', '--module', 'nodenext', '--target', 'es2022', 'consumer.ts');
    expect(node('consumer.js')).toBe('2\n');

    const bin = `${installed}/dist/cli/gridling.js`;
    const command = await serve(['art.js'], { bin, cwd: game, state: join(folder, 'state') });
    try {
      const editor = new Editor(page);
      await editor.open(command.url);
      await expect(page.locator('.source-bar')).toContainText('art.js');
      await editor.draw([3, 0]);
      await editor.press('Control+s');
      await expect.poll(() => read('art.js')).toBe(ART.replace('.aa.', 'baaa'));
    } finally {
      await command.stop();
    }
  });
}
