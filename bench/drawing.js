// Main-thread CPU of the editor under real input, beside a bare canvas page in the same run.
import { withEditor } from './browser.js';
import { cpuMeter, median, medianOf, memoryOf, round } from './meter.js';
import { centreOf, openProject } from './projects.js';

const STROKES = 1000;
const MOVES = 120;
const IDLE_MILLISECONDS = 2500;
const SETTLE_MILLISECONDS = 300;

/** One stroke round a circle, far enough each move to reach a new cell. */
async function strokeCost(page, cpu, { x, y }, run) {
  const at = (step) => [
    x + (100 + 15 * run) * Math.cos(step / 5),
    y + (100 + 15 * run) * Math.sin(step / 5),
  ];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  const cost = await cpu(async () => {
    for (let step = 1; step <= MOVES; step++) await page.mouse.move(...at(step));
  });
  await page.mouse.up();
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  return cost / MOVES;
}

const idleCost = (page, cpu) =>
  cpu(() => page.waitForTimeout(IDLE_MILLISECONDS)).then(
    (cost) => cost / (IDLE_MILLISECONDS / 1000),
  );

/** What an action adds to the time in which it settles. */
async function actionCost(page, cpu, action) {
  const wait = () => page.waitForTimeout(SETTLE_MILLISECONDS);
  return (await cpu(() => action().then(wait))) - (await cpu(wait));
}

async function measureBare(browser, side) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(new URL(`bare.html#${side}`, import.meta.url).href);
  const cpu = await cpuMeter(page);
  const [centre, button] = [
    await centreOf(page.locator('#art')),
    await centreOf(page.locator('button')),
  ];
  const idle = await idleCost(page, cpu);
  const move = await medianOf(3, (run) => strokeCost(page, cpu, centre, run));
  const repaint = await medianOf(5, () =>
    actionCost(page, cpu, () => page.mouse.click(button.x, button.y)),
  );
  await page.close();
  return { idle, move, repaint };
}

const rows = {};
const report = (name, ours, baseline, target) =>
  (rows[name] = {
    'ours, ms': round(ours),
    'baseline, ms': round(baseline),
    ratio: round(ours / baseline),
    target,
  });

await withEditor(async (openEditor, browser) => {
  for (const side of [32, 1024]) {
    const bare = await measureBare(browser, side);
    const page = await openEditor();
    await openProject(page, { side, frames: 4 });
    const cpu = await cpuMeter(page);
    const centre = await centreOf(page.getByLabel('Drawing canvas'));
    if (side === 32) report('idle second, playing', await idleCost(page, cpu), bare.idle, 1.5);
    report(
      `pointer move, ${side}x${side}`,
      await medianOf(3, (run) => strokeCost(page, cpu, centre, run)),
      bare.move,
      1.5,
    );
    if (side === 32) {
      await page.keyboard.press('Enter');
      await page.waitForTimeout(SETTLE_MILLISECONDS);
      report('idle second, paused', await idleCost(page, cpu), bare.idle, 0);
    } else {
      await measureHistory(page, cpu, centre, bare);
    }
    await page.close();
  }
});

async function measureHistory(page, cpu, { x, y }, bare) {
  const undo = () => page.keyboard.press('Control+z');
  async function fillAndUndo() {
    await page.keyboard.press('g');
    const undos = [];
    const fill = await medianOf(5, async () => {
      const cost = await actionCost(page, cpu, () => page.mouse.click(x - 160, y + 160));
      undos.push(await actionCost(page, cpu, undo));
      return cost;
    });
    await page.keyboard.press('b');
    return { fill, undo: median(undos) };
  }
  const early = await fillAndUndo();
  report('fill, 1024x1024', early.fill, bare.repaint, '3, or 28 ms');
  report('its undo', early.undo, bare.repaint, '3, or 76 ms');

  const counted = () => page.getByRole('option', { name: /^c,/ }).getAttribute('aria-label');
  const [before, memory] = [await counted(), await memoryOf(page)];
  await page.keyboard.press('3');
  for (let stroke = 0; stroke < STROKES; stroke++) {
    const [left, top] = [x - 150 + 8 * (stroke % 40), y - 100 + 8 * Math.floor(stroke / 40)];
    await page.mouse.move(left, top);
    await page.mouse.down();
    await page.mouse.move(left + 4, top + 2);
    await page.mouse.up();
  }
  const grown = await memoryOf(page);
  report('undo after 1,000 strokes / before', (await fillAndUndo()).undo, early.undo, 1);
  for (let stroke = 0; stroke < STROKES; stroke++) await undo();
  const undone = (await counted()) === before ? 'all undone' : 'NOT ALL UNDONE';
  console.log(
    `1,000 strokes on 1024x1024: ${undone}; memory went from ${round(memory)} to ${round(grown)} MB (target 100)`,
  );
}

console.table(rows);
