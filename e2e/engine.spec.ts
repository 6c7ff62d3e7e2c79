import { readFileSync } from 'node:fs';
import { writeProjectFile } from '../src/formats/project-file.ts';
import { exported } from '../src/formats/testing.ts';
import { artOfRows } from '../src/model/testing.ts';
import { expect } from './editor.ts';
import { test } from './engine-site.ts';
import { visiblePixels } from './pixels.ts';

const KEYS = {
  ff0000ff: 'r',
  '00ff00ff': 'g',
  '0000ffff': 'b',
  ffffffff: 'w',
  '000000ff': 'k',
  '00000000': '.',
};

const FLAG = artOfRows([['krr', 'k..']], { k: '#000000', r: '#ff0000' }, { name: 'flag' });

/** Runs a module beside a canvas. Returns the box round what it drew, as rows, and what it logged. */
async function run(page, site, code: string) {
  const logged: string[] = [];
  page.on('console', (message) => message.type() === 'log' && logged.push(message.text()));
  const project = { name: 'art', sprites: [FLAG.sprite], palettes: [FLAG.palette] };
  await page.route('**/art.gridling.json', (route) =>
    route.fulfill({ body: writeProjectFile(project) }),
  );
  await page.route('**/example.js', (route) =>
    route.fulfill({ body: code, contentType: 'text/javascript' }),
  );
  await page.goto(`${site}/bare`);
  const canvas = await page.evaluateHandle(async (module) => {
    window.ctx = document.createElement('canvas').getContext('2d');
    await import(module);
    return window.ctx.canvas;
  }, '/example.js');
  const { rows } = await canvas.evaluate(visiblePixels);
  return { text: rows.map((row) => row.map((hex) => KEYS[hex] ?? '+').join('')), console: logged };
}

const PAGE = readFileSync('docs/engine.md', 'utf8');
const EXAMPLES = [...PAGE.matchAll(/^```js\n(.*?)^```\n\n```(text|console)\n(.*?)\n```/gms)];

test('every example on the page states its result, and every function is on the page', async () => {
  expect(EXAMPLES).toHaveLength(PAGE.match(/^```js$/gm).length);
  const names = Object.keys(await import('gridling/engine'));
  expect(names).toContain('compile');
  expect(names.filter((name) => !RegExp(`\\b${name}\\(`).test(PAGE))).toEqual([]);
});

for (const [, code, kind, result] of EXAMPLES) {
  test(`the example of ${/\{ (.*?) \}/.exec(code)[1]}`, async ({ page, site }) => {
    expect((await run(page, site, code))[kind]).toEqual(result.split('\n'));
  });
}

test("the code panel's export draws with the engine", async ({ page, site }) => {
  const art = artOfRows(
    [['rg'], ['gg']],
    { r: '#ff0000', g: '#00ff00' },
    {
      fps: 2,
      look: { outline: '#000000' },
      variants: [{ name: 'cold', swap: { r: '#0000ff' }, look: { outline: null } }],
    },
  );
  const game = `${exported([art], { format: 'engine' }).text}
    drawActor(ctx, 'moth', 1, 1);
    drawActor(ctx, 'moth', 6, 1, 0.5);
    drawActor(ctx, 'moth', 11, 1, 0, { flash: true });
    drawActor(ctx, 'moth', 15, 1, 0, { variant: 'cold', flip: true });`;
  expect((await run(page, site, game)).text).toEqual([
    '.kk...kk...ww....',
    'krgk.kggk.wwww.gb',
    '.kk...kk...ww....',
  ]);
});
