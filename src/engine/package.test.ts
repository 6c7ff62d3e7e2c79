import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from 'terser';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeProjectFile } from '../formats/project-file.ts';
import { exported, slime } from '../formats/testing.ts';

/** A game's folder, with a freshly built engine installed in it. */
const game = mkdtempSync(join(tmpdir(), 'gridling-'));
const write = (name, text) => writeFileSync(join(game, name), text);

function node(...words) {
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { cwd: game });
  return { status, output: `${stdout}${stderr}` };
}

const tsc = (...words) => node(resolve('node_modules/typescript/bin/tsc'), ...words);
const CLEAN = { status: 0, output: '' };

beforeAll(() => {
  const installed = join(game, 'node_modules/gridling');
  cpSync('package.json', join(installed, 'package.json'));
  write('package.json', '{ "type": "module" }');
  const outDir = join(installed, 'dist/engine');
  expect(tsc('-p', resolve('tsconfig.engine.json'), '--outDir', outDir)).toEqual(CLEAN);
});

afterAll(() => rmSync(game, { recursive: true }));

async function minified(source) {
  write('entry.js', source);
  const [{ output }] = await build({
    root: game,
    configFile: false,
    logLevel: 'silent',
    build: { lib: { entry: 'entry.js', formats: ['es'] }, minify: false, write: false },
  });
  const options = { module: true, ecma: 2020, compress: { passes: 2 } };
  return (await minify(output[0].code, options)).code;
}

test.for([
  ['{ compile, flashed, frameAt, draw }', 1200],
  ['*', 8000],
])('%s costs at most %i bytes, minified and gzipped', async ([names, budget], { annotate }) => {
  const { length } = gzipSync(await minified(`export ${names} from 'gridling/engine';`), {
    level: 9,
  });
  await annotate(`${length} bytes`);
  expect(length).toBeGreaterThan(500);
  expect(length).toBeLessThanOrEqual(budget);
});

test('an engine that is imported and not used costs nothing', async () => {
  expect(await minified("import 'gridling/engine';")).toBe('');
});

test('it loads in Node, where there is no DOM', () => {
  write('clock.js', "import { frameAt } from 'gridling/engine'; console.log(frameAt(1, 5, 3));");
  expect(node('clock.js')).toEqual({ status: 0, output: '2\n' });
});

const CONSUMER = `
  import { animation, draw, fromProject, pictureAt } from 'gridling/engine';
  import file from './art.gridling.json' with { type: 'json' };
  import { drawActor } from './engine-ts.js';

  declare const ctx: CanvasRenderingContext2D;
  const sprite = animation(fromProject(file).slime!, 'blue');
  draw(ctx, pictureAt(sprite, 1, { clip: 'hop' }), 0, 0, sprite);
  drawActor(ctx, 'slime', 0, 0, 1, { flip: true });
  // @ts-expect-error There is no such sprite.
  drawActor(ctx, 'slim', 0, 0);
  // @ts-expect-error An animation is not a picture.
  draw(ctx, sprite, 0, 0);
`;

test("a strict game type-checks with the editor's exports", () => {
  const arts = [
    slime([['gk'], ['kg']], {
      durations: [1, 2],
      look: { outline: '#000000', particles: ['#ffffff'] },
      clips: [{ name: 'hop', from: 0, to: 1, playback: 'pingpong' }],
      variants: [
        { name: 'blue', swap: { g: '#0000ff' }, fps: 4, look: { outline: null } },
        { name: 'pale', swap: { k: '#888888' } },
      ],
    }),
    slime([['g']], { name: 'dot' }),
  ];
  const [sprites, palettes] = [arts.map((art) => art.sprite), arts.map((art) => art.palette)];
  write('art.gridling.json', writeProjectFile({ name: 'art', sprites, palettes }));
  write('consumer.ts', CONSUMER);
  const files = ['consumer.ts'];
  for (const language of ['js', 'ts']) {
    const uses = { grid: 'animation(SLIME)', xem: 'animation(fromPacked(SLIME))' };
    for (const [format, use] of Object.entries(uses)) {
      const { text } = exported(arts, { format, language });
      files.push(`${format}-${language}.${language}`);
      write(files.at(-1), `import { animation, fromPacked } from 'gridling/engine';${text}${use};`);
    }
  }
  write('engine-ts.ts', exported(arts, { format: 'engine', language: 'ts' }).text);
  for (const module of ['nodenext', 'preserve']) {
    const compilerOptions = {
      module,
      target: 'es2022',
      types: [],
      strict: true,
      noUncheckedIndexedAccess: true,
      verbatimModuleSyntax: true,
      resolveJsonModule: true,
      checkJs: true,
      noEmit: true,
    };
    write('tsconfig.json', JSON.stringify({ compilerOptions, files }));
    expect(tsc()).toEqual(CLEAN);
  }
});
