// The gzipped bytes that a first visit needs before the canvas takes a stroke.
import { gzipSync } from 'node:zlib';
import { withEditor } from './browser.js';
import { centreOf } from './projects.js';

await withEditor(async (openEditor, browser) => {
  const url = (await openEditor()).url();
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  const bytes = { needed: 0, panels: 0 };
  // Whatever is asked for once the canvas is there is held back, to show that a stroke does not need it.
  await page.route('**/*', async (route) => {
    const late =
      !route.request().isNavigationRequest() && (await page.locator('.drawing').count()) > 0;
    const response = await route.fetch();
    bytes[late ? 'panels' : 'needed'] += gzipSync(await response.body()).length;
    if (!late) await route.fulfill({ response });
  });
  await page.goto(url, { waitUntil: 'commit' });
  const { x, y } = await centreOf(page.getByLabel('Drawing canvas'));
  await page.waitForTimeout(500);
  await page.mouse.click(x - 60, y - 60);
  await page.getByRole('button', { name: 'Undo', disabled: false }).waitFor();
  console.log(
    `First load: ${bytes.needed} bytes gzipped until a stroke is taken (target 190,000).`,
  );
  console.log(`The menus and side panels, asked for meanwhile: ${bytes.panels} bytes.`);
});
