// How responsive the page stays while a large source is read, and while one of its sprites is painted.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { longestStall, withEditor } from './browser.js';
import { round } from './meter.js';
import { centreOf } from './projects.js';
import { random } from './random.js';

function sourceOf(sprites, side) {
  const key = () => '..abc'[random(5)];
  const row = () => `    '${Array.from({ length: side }, key).join('')}',\n`;
  const sprite = (_, n) =>
    `export const THING${n}_X = {\n  palette: PAL,\n  rows: [\n${Array.from({ length: side }, row).join('')}  ],\n};\n`;
  return `const PAL = { a: '#e85', b: '#5a8', c: '#48d' };\n${Array.from({ length: sprites }, sprite).join('')}`;
}

const folder = mkdtempSync(join(tmpdir(), 'gridling-'));
const path = join(folder, 'art.js');

await withEditor(async (openEditor) => {
  const rows = {};
  for (const [sprites, side] of [
    [250, 16],
    [2000, 16],
    [1700, 64],
  ]) {
    const page = await openEditor();
    await page.addInitScript(() => delete window.showOpenFilePicker);
    await page.reload();
    await page.locator('.cm-editor').waitFor();
    const buffer = Buffer.from(sourceOf(sprites, side));
    writeFileSync(path, buffer);
    const idle = await longestStall(page, () => page.waitForTimeout(500));
    await page.getByRole('button', { name: 'File', exact: true }).click();
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText('Open file…').click(),
    ]);
    const reading = await longestStall(page, async () => {
      await chooser.setFiles(path);
      await page.locator('.source-bar').waitFor();
    });
    const { x, y } = await centreOf(page.getByLabel('Drawing canvas'));
    const painting = await longestStall(page, async () => {
      await page.mouse.move(x - 50, y);
      await page.mouse.down();
      await page.mouse.move(x + 50, y);
      await page.mouse.up();
      await page.locator('[data-status=Edited]').waitFor();
    });
    rows[`${sprites} sprites, ${round(buffer.length / 1e6)} MB`] = {
      'longest stall / time to open': round(reading.stall / reading.took),
      'stall opening / idle frame': round(reading.stall / idle.stall),
      'stall painting / idle frame': round(painting.stall / idle.stall),
      'ms to open': round(reading.took),
      'ms to write a stroke': round(painting.took),
      'ms idle frame': round(idle.stall),
    };
    await page.close();
  }
  console.table(rows);
});
rmSync(folder, { recursive: true });
