// Playwright drives only its own build of Firefox, so Puppeteer drives the installed one.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { onPath } from '../scripts/find-browser.js';
import { rowsIn } from './editor.ts';
import { keepTruePixels, visiblePixels } from './pixels.ts';

const executablePath =
  process.env.FIREFOX_PATH || onPath(['firefox', 'firefox-esr', 'firefox.exe']);

const SOURCE = `// Bugs\r\nconst PAL = { a: "#ff0000", b: "#0000ff" };\r\nconst BUG = make([\r\n  ".bb.", // head\r\n  "b..b",\r\n  ".bb.",\r\n], PAL);\r\n`;
const PAD = `const pad = { name: 'pad', palette: { r: '#ff0000', g: '#00ff00' }, frames: [['g...', '.g..', '..g.']] };`;

const test = base.extend({
  firefox: async ({ baseURL }, provide, info) => {
    const downloads = info.outputPath('downloads');
    mkdirSync(downloads);
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      defaultViewport: { width: 1280, height: 720 },
      extraPrefsFirefox: {
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'dom.events.testing.asyncClipboard': true,
      },
    });
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(String(error)));
    await page.evaluateOnNewDocument(keepTruePixels);
    await page.evaluateOnNewDocument(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
        throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI}`);
      });
    });
    await page.goto(baseURL);
    await provide(page);
    await page.screenshot({ path: info.outputPath('end.png') });
    await browser.close();
    expect(faults).toEqual([]);
  },
});

if (!executablePath) console.warn('Skipping the Firefox test: put it on PATH or set FIREFOX_PATH.');
test.skip(!executablePath, 'Firefox is not on PATH or at FIREFOX_PATH.');

test('the main job works in Firefox', async ({ firefox: page }, info) => {
  test.slow();
  const textOf = (selector) =>
    page.evaluate((found) => document.querySelector(found)?.innerText ?? '', selector);
  const shows = (selector, text) => expect.poll(() => textOf(selector)).toContain(text);
  const showsRows = (...rows) =>
    expect.poll(async () => rowsIn(await textOf('[role=textbox][aria-label=Code]'))).toEqual(rows);
  const click = (text) => page.locator(`::-p-text(${text})`).click();
  const shortcut = async (key) => {
    const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  };
  /** Both sprites are four cells wide. */
  async function paint(x, y) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const canvas = await page.$('[aria-label="Drawing canvas"]');
    const drawn = await canvas.evaluate(visiblePixels, { withColours: false });
    const box = await canvas.boundingBox();
    const [scale, cell] = [box.width / drawn.canvasWidth, drawn.width / 4];
    await page.mouse.click(
      box.x + (drawn.x + (x + 0.5) * cell) * scale,
      box.y + (drawn.y + (y + 0.5) * cell) * scale,
    );
  }

  await shows('[role=status]', 'Saved');
  await page.evaluate((text) => navigator.clipboard.writeText(text), PAD);
  await shortcut('v');
  await showsRows('g...', '.g..', '..g.');
  await paint(3, 0);
  await paint(0, 2);
  await showsRows('g..r', '.g..', 'r.g.');
  // The preview is drawn offscreen, so only a screenshot shows that it arrives.
  const preview = await page.$('canvas[aria-label=Preview]');
  const hasRed = ({ data }) => data.includes(Buffer.from([255, 0, 0, 255]));
  await expect
    .poll(async () => hasRed(PNG.sync.read(Buffer.from(await preview.screenshot()))))
    .toBe(true);
  await shortcut('z');
  await showsRows('g..r', '.g..', '..g.');
  await click('Copy code');
  await expect
    .poll(async () => rowsIn(await page.evaluate(() => navigator.clipboard.readText())))
    .toEqual(['g..r', '.g..', '..g.']);
  await shows('[role=status]', 'Saved');
  await page.reload();
  await showsRows('g..r', '.g..', '..g.');

  writeFileSync(info.outputPath('bug.js'), SOURCE);
  // A driven Firefox cancels its file picker at once, so the file goes to the picker's input.
  await page.evaluate(() => {
    HTMLInputElement.prototype.showPicker = function () {
      window.picking = this;
    };
  });
  await click('File');
  await click('Open file…');
  const input = await page.waitForFunction(() => window.picking);
  await input.uploadFile(info.outputPath('bug.js'));
  await shows('.source-bar', 'bug.js');
  await paint(0, 0);
  await shows('[role=status]', 'Edited');
  await shortcut('s');
  const download = info.outputPath('downloads', 'bug.js');
  await expect
    .poll(() => existsSync(download) && readFileSync(download, 'utf8'))
    .toBe(SOURCE.replace('".bb.", //', '"abb.", //'));
});
