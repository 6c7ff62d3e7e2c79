// Draws the installed app's icons from public/icon.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './find-browser.js';

const svg = readFileSync('public/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  // The margin is what a launcher may crop.
  await page.setContent(`<body style="margin: 25vw; background: #232323">${svg}`);
  await page.screenshot({ path: `public/icon-${side}.png` });
}
await browser.close();
