// How time and memory grow with the number of sprites and of frames.
import { withEditor } from './browser.js';
import { cpuMeter, medianOf, memoryOf, round } from './meter.js';
import { centreOf, openProject } from './projects.js';

async function measure(openEditor, shape) {
  const page = await openEditor();
  const cpu = await cpuMeter(page);
  await openProject(page, { side: 16, ...shape });
  await page.keyboard.press('Enter');
  const memory = await memoryOf(page);
  const { x, y } = await centreOf(page.getByLabel('Drawing canvas'));
  const saved = () => page.locator('[data-status=Saved]').waitFor();
  const stroke = await medianOf(5, (run) =>
    cpu(() => page.mouse.click(x + 30 * run, y + 60).then(saved)),
  );
  const reload = await medianOf(3, async () => {
    await page.reload();
    await saved();
    return page.evaluate(() => performance.now());
  });
  await page.close();
  return { 'stroke, ms of CPU': stroke, 'reload, ms': reload, 'memory, MB': memory };
}

await withEditor(async (openEditor) => {
  const rows = {};
  for (const [what, few, many] of [
    ['sprites', 250, 2000],
    ['frames', 62, 500],
  ]) {
    const [small, large] = [
      await measure(openEditor, { frames: 1, [what]: few }),
      await measure(openEditor, { frames: 1, [what]: many }),
    ];
    for (const name of Object.keys(small)) {
      rows[`${few} to ${many} ${what}: ${name}`] = {
        few: round(small[name]),
        many: round(large[name]),
        'ratio, for 8x the work': round(large[name] / small[name]),
      };
    }
  }
  console.table(rows);
});
