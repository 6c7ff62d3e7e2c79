import { execFileSync } from 'node:child_process';
import { expect } from './editor.ts';
import { test } from './engine-site.ts';
import { coloursIn, visiblePixels } from './pixels.ts';

const SCARF = 'f0484fff';
const POINTS = 'ffef7aff';

/** Opens the game with time stopped, so that a test decides how much of it passes. */
async function open(page, site) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(`${site}/examples/dusk-hop/`);
  await page.clock.runFor(100);
  await expect(page.getByRole('status')).toHaveText('Jump to start');
}

/** Finds the hare by its scarf, below the hearts of the same red. */
async function hare(page) {
  const { rows } = await page.locator('canvas').evaluate(visiblePixels);
  const y = rows.findIndex((row, at) => at > 12 && row.includes(SCARF));
  return { x: rows[y].indexOf(SCARF), y };
}

test('by keyboard: stomp a slime, lose every heart, and start again', async ({ page, site }) => {
  await open(page, site);
  const status = page.getByRole('status');
  await expect(page.locator('canvas')).toHaveCSS('width', `${192 * 6}px`);
  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(800);
  await page.keyboard.up('ArrowRight');
  await expect(status).toHaveText('Score 0, hearts 3');
  // The first slime comes from the right, and is now one jump's time away.
  await page.clock.runFor(900);
  await page.keyboard.press('Space');
  await page.clock.runFor(800);
  await expect(status).toHaveText('Score 10, hearts 3');
  expect(await coloursIn(page.locator('canvas'))).toContain(POINTS);

  await page.clock.runFor(25_000);
  await expect(status).toContainText('Game over');
  await page.keyboard.press('Space');
  await page.clock.runFor(100);
  await expect(status).toHaveText('Score 0, hearts 3');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  test('a tap jumps, and a held finger runs', async ({ page, site }) => {
    await open(page, site);
    const start = await hare(page);
    await page.getByText('Jump', { exact: true }).tap();
    await page.clock.runFor(300);
    expect((await hare(page)).y).toBeLessThan(start.y - 20);

    const device = await page.context().newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [{ x: 60, y: 670 }],
    });
    await page.clock.runFor(600);
    expect((await hare(page)).x).toBeLessThan(start.x - 30);
  });
});

test('its art file opens with the command', () => {
  const words = ['dist/cli/gridling.js', 'list', 'examples/dusk-hop/src/art.js', '--json'];
  const [{ sprites, problems }] = JSON.parse(String(execFileSync(process.execPath, words))).files;
  expect(problems).toEqual([]);
  expect(
    sprites.map(({ name, frames, variants }) => [name, frames.length, ...Object.keys(variants)]),
  ).toEqual([
    ['hare', 4],
    ['slime', 3, 'tough'],
    ['bat', 3],
    ['heart', 1, 'lost'],
  ]);
});
