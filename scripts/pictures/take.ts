import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '../../e2e/editor.ts';
import { test } from '../../e2e/game.ts';
import { writePng } from '../../src/formats/export/indexed-png.ts';
import { record } from './recording.ts';
import { bitmapOf, reduced } from './reducing.ts';
import { PICTURES } from './table.ts';

const FOLDER = process.env.PICTURES_FOLDER ?? 'docs/pictures';
const COLOURS = 256;

function write(name: string, bytes: Uint8Array) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(join(FOLDER, name), bytes);
  console.log(`${join(FOLDER, name)}: ${Math.ceil(bytes.length / 1000)} KB`);
}

async function begin(of: string, editor, game) {
  await (of === 'game' ? game.open(editor, '.') : editor.open());
  if (of === 'game') await editor.page.locator('.source-bar').waitFor();
  // Only a first visit has the welcome.
  if (of === 'project') await editor.reload();
  await editor.page.locator('.code-panel:not(.loading)').waitFor({ state: 'attached' });
  if (await editor.page.locator('.code-view').count())
    await editor.page.locator('.cm-editor').waitFor({ state: 'attached' });
}

/** Waits until nothing more is being fetched or worked out. */
async function settle(page) {
  await page.mouse.move(0, 0);
  await expect(page.locator('.loading, [role=tooltip], progress')).toHaveCount(0, {
    timeout: 60_000,
  });
  const text = () => page.locator('body').innerText();
  await expect(async () => {
    const before = await text();
    await page.waitForTimeout(500);
    expect(await text()).toBe(before);
  }).toPass();
}

async function boxAround(found) {
  const boxes = await found.evaluateAll((all) =>
    all.map((one) => one.getBoundingClientRect().toJSON()),
  );
  expect(boxes.length, 'the crop finds something').toBeGreaterThan(0);
  const [x, y] = ['left', 'top'].map((side) => Math.min(...boxes.map((box) => box[side])));
  const [right, bottom] = ['right', 'bottom'].map((side) =>
    Math.max(...boxes.map((box) => box[side])),
  );
  return { x, y, width: right - x, height: bottom - y };
}

for (const { name, of, steps, crop, window: [width, height] = [1280, 720], theme } of PICTURES) {
  test(`${name}.png`, async ({ editor, game, page }) => {
    await page.setViewportSize({ width, height });
    // With reduced motion the stage is paused, and nothing flashes.
    await page.emulateMedia({ colorScheme: theme ?? 'light', reducedMotion: 'reduce' });
    await begin(of, editor, game);
    await steps?.(editor);
    await settle(page);
    // A dialog's round corners would show what is behind it.
    await page.evaluate(() =>
      document.querySelector('.modal')?.style.setProperty('border-radius', '0'),
    );
    const clip = crop && (await boxAround(page.locator(crop)));
    const bitmap = bitmapOf(await page.screenshot({ clip }));
    const { table, pictures } = reduced([bitmap], COLOURS);
    const rgba = Uint32Array.from(pictures[0], (index) => table[index]);
    write(`${name}.png`, writePng({ ...bitmap, rgba }, table, 1).content);
  });
}

test('painting.gif', async ({ editor, game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1080, height: 660 });
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await begin('game', editor, game);
  await settle(page);
  const gif = await record(editor);
  write('painting.gif', gif);
  expect(gif.length).toBeLessThan(600_000);
});
