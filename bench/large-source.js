// How long edits take to reach the text of a large source, and how responsive the page stays.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parser } from '@lezer/javascript';
import { longestStall, withEditor } from './browser.js';
import { importBundled } from './bundle.js';
import { median, round } from './meter.js';
import { centreOf } from './projects.js';
import { random } from './random.js';

const FILES = [
  { sprites: 250, side: 16, target: 50 },
  { sprites: 2000, side: 16, target: 100 },
  { sprites: 1700, side: 64 },
];
const MOST_FRAMES = 3;
const STROKES = 7;

function sourceOf({ sprites, side }) {
  const key = () => '..abc'[random(5)];
  const row = () => `    '${Array.from({ length: side }, key).join('')}',\n`;
  const sprite = (_, n) =>
    `export const THING${n}_X = {\n  palette: PAL,\n  rows: [\n${Array.from({ length: side }, row).join('')}  ],\n};\n`;
  return `const PAL = { a: '#e85', b: '#5a8', c: '#48d' };\n${Array.from({ length: sprites }, sprite).join('')}`;
}

/**
 * Runs in the page. Times the next event of a type, from when the browser got it until the code panel
 * has other text. The panel shows the store's text, so that has changed by then too.
 */
function timeUntilPatched(type) {
  const code = document.querySelector('.cm-content');
  const before = code.textContent;
  let start;
  addEventListener(type, ({ timeStamp }) => (start = timeStamp), { capture: true });
  window.patched = new Promise((resolve, reject) => {
    setTimeout(reject, 30_000, new Error('The code in sight did not change.'));
    const observer = new MutationObserver(() => {
      if (code.textContent === before) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(code, { subtree: true, childList: true, characterData: true });
  });
}

/** Milliseconds from an action's last event of a type to patched text. It returns once the edit is kept. */
async function timed(page, type, action) {
  await page.evaluate(timeUntilPatched, type);
  await action();
  const took = await page.evaluate(() => window.patched);
  await page.waitForFunction(() => document.querySelector('[data-status=Edited]'));
  return took;
}

/** The usual gap between the frames of an idle page. */
const idleFrame = async (page) =>
  median(
    await page.evaluate(async () => {
      const times = [];
      while (times.length < 20) times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, at) => time - times[at]);
    }),
  );

async function measure(page, path) {
  const frame = await idleFrame(page);
  await page.getByRole('button', { name: 'File', exact: true }).click();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Open file…').click(),
  ]);
  const opening = await longestStall(page, async () => {
    await chooser.setFiles(path);
    await page.waitForFunction(() => document.querySelector('.cm-lineNumbers'));
  });
  const { x, y } = await centreOf(page.getByLabel('Drawing canvas'));
  const [strokes, undos] = [[], []];
  const painting = await longestStall(page, async () => {
    for (let at = 0; at < STROKES; at++) {
      await page.mouse.move(x - 100, y - 170 + 25 * at);
      await page.mouse.down();
      await page.mouse.move(x + 100, y - 170 + 25 * at);
      strokes.push(await timed(page, 'pointerup', () => page.mouse.up()));
    }
  });
  for (let at = 0; at < 3; at++)
    undos.push(await timed(page, 'keydown', () => page.keyboard.press('ControlOrMeta+z')));
  return { frame, opening, painting, strokes, undos };
}

function cpuOf(action) {
  const start = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** The reader's CPU for edits that are no strokes, from asking for the change until it is read. */
function otherEdits(Library, opened) {
  const library = new Library(Infinity);
  const path = 'art.js';
  let text = opened;
  const sync = () => library.sync([{ path, text, saved: opened, notes: {} }], []);
  const spriteId = sync().sprites[0].sprite.id;
  const medianCpu = (action) =>
    median(Array.from({ length: 5 }, (_, turn) => cpuOf(() => action(turn))));
  const edit = (changesFor) =>
    medianCpu((turn) => {
      const [{ at, before, after }] = changesFor(turn).map((change) => change.text);
      text = text.slice(0, at) + after + text.slice(at + before.length);
      sync();
    });
  const parse = medianCpu(() => parser.parse(text));
  const colour = edit((turn) =>
    library.recolour([{ spriteId, key: 'a', colour: `#11223${turn}` }]),
  );
  const typing = edit(() => library.retype(path, text.replace('export', '// Art\nexport'), text));
  return {
    'a new colour, ms of CPU': round(colour),
    'a new colour / bare parse': round(colour / parse),
    'typing outside cells, ms of CPU': round(typing),
    'typing / bare parse': round(typing / parse),
  };
}

const folder = mkdtempSync(join(tmpdir(), 'gridling-'));
const path = join(folder, 'art.js');

await withEditor(async (openEditor) => {
  const table = {};
  for (const file of FILES) {
    const page = await openEditor();
    await page.addInitScript(() => delete window.showOpenFilePicker);
    await page.reload();
    await page.locator('.code-holder').hover();
    await page.locator('.cm-editor').waitFor();
    const text = sourceOf(file);
    writeFileSync(path, text);
    const { frame, opening, painting, strokes, undos } = await measure(page, path);
    const figures = {
      'ms from a stroke to patched text, median': median(strokes),
      'ms for the first stroke': strokes[0],
      'ms that a stroke may take': file.target,
      'stroke / idle frame': median(strokes) / frame,
      'undo / idle frame': median(undos) / frame,
      [`stall opening / idle frame (target ${MOST_FRAMES})`]: opening.stall / frame,
      [`stall painting / idle frame (target ${MOST_FRAMES})`]: painting.stall / frame,
      'ms to open': opening.took,
      'ms idle frame': frame,
    };
    const column = `${file.sprites} sprites, ${round(text.length / 1e6)} MB`;
    for (const [name, figure] of Object.entries(figures))
      if (figure !== undefined) (table[name] ??= {})[column] = round(figure);
    await page.close();
  }
  console.table(table);
});
rmSync(folder, { recursive: true });

const { Library } = await importBundled(new URL('../src/workspace/library.ts', import.meta.url));
console.table(
  Object.fromEntries(
    FILES.filter(({ target }) => target).map((file) => [
      `${file.sprites} sprites`,
      otherEdits(Library, sourceOf(file)),
    ]),
  ),
);
