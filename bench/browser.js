import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from '../scripts/find-browser.js';

/** Serves the production build, and gives `run` a way to open pages that share no storage. */
export async function withEditor(run) {
  const server = await preview({ preview: { port: 0 }, logLevel: 'silent' });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const openEditor = async () => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.setDefaultTimeout(120_000);
    await page.goto(server.resolvedUrls.local[0]);
    await page.getByRole('status').filter({ hasText: 'Saved' }).waitFor();
    // The code editor loads last, and would otherwise count towards the first measurement.
    await page.locator('.cm-editor').waitFor();
    await page.waitForTimeout(500);
    return page;
  };
  try {
    await run(openEditor, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** Runs `work`, and returns how long it took and the longest that the page went without a frame. */
export async function longestStall(page, work) {
  await page.evaluate(() => {
    window.longest = 0;
    let last = performance.now();
    const frame = () => {
      window.longest = Math.max(window.longest, performance.now() - last);
      last = performance.now();
      window.frameRequest = requestAnimationFrame(frame);
    };
    cancelAnimationFrame(window.frameRequest);
    frame();
  });
  const start = performance.now();
  await work();
  const took = performance.now() - start;
  await page.waitForTimeout(500);
  return { took, stall: await page.evaluate(() => window.longest) };
}
