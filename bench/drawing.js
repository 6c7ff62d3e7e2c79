// Main-thread CPU of the editor under real input, beside a bare canvas page in the same run.
import { withEditor } from './browser.js';
import { cpuMeter, median, memoryOf, round } from './meter.js';
import { centreOf, openProject } from './projects.js';

const ROUNDS = 11;
const STROKES = 1000;
const MOVES = 120;
const IDLE_MILLISECONDS = 1000;
const SETTLE_MILLISECONDS = 300;

/** A page under measurement, with its meter and the middle of its canvas. */
const subjectOf = async (page, canvas) => ({
  page,
  cpu: await cpuMeter(page),
  ...(await centreOf(canvas)),
});

async function openBare(browser, side) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(new URL(`bare.html#${side}`, import.meta.url).href);
  return subjectOf(page, page.locator('#art'));
}

/** One stroke round a circle of its own, far enough each move to reach a new cell. */
async function moveCost({ page, cpu, x, y }, turn) {
  const radius = 90 + 4 * turn;
  const at = (step) => [x + radius * Math.cos(step / 5), y + radius * Math.sin(step / 5)];
  await page.mouse.move(...at(0));
  await page.mouse.down();
  const cost = await cpu(async () => {
    for (let step = 1; step <= MOVES; step++) await page.mouse.move(...at(step));
  });
  await page.mouse.up();
  await page.waitForTimeout(SETTLE_MILLISECONDS);
  return cost / MOVES;
}

const idleCost = ({ page, cpu }) => cpu(() => page.waitForTimeout(IDLE_MILLISECONDS));

/** What an action adds to the time in which it settles. */
async function actionCost({ page, cpu }, action) {
  const wait = () => page.waitForTimeout(SETTLE_MILLISECONDS);
  return (await cpu(() => action().then(wait))) - (await cpu(wait));
}

/** The median of each measurement. They take turns, so that a busy spell slows them all alike. */
async function inTurns(...measurements) {
  const costs = measurements.map(() => []);
  for (let turn = 0; turn < ROUNDS; turn++)
    for (const [at, measure] of measurements.entries()) costs[at].push(await measure(turn));
  return costs.map(median);
}

const rows = {};
const report = (name, [ours, baseline], target) =>
  (rows[name] = {
    'ours, ms': round(ours),
    'baseline, ms': round(baseline),
    ratio: round(ours / baseline),
    target,
  });

async function measureHistory(editor, bare) {
  const { page, x, y } = editor;
  const undo = () => page.keyboard.press('Control+z');
  const button = await centreOf(bare.page.locator('button'));
  async function fillAndUndo() {
    await page.keyboard.press('g');
    const costs = await inTurns(
      () => actionCost(editor, () => page.mouse.click(x - 160, y + 160)),
      () => actionCost(editor, undo),
      () => actionCost(bare, () => bare.page.mouse.click(button.x, button.y)),
    );
    await page.keyboard.press('b');
    return costs;
  }
  const [fill, earlyUndo, repaint] = await fillAndUndo();
  report('fill, 1024x1024', [fill, repaint], '3, or 28 ms');
  report('its undo', [earlyUndo, repaint], '3, or 76 ms');

  const counted = () =>
    page.getByRole('option', { name: /^c,/ }).getByRole('img').getAttribute('aria-label');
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
  const [, lateUndo] = await fillAndUndo();
  report('undo after 1,000 strokes / before', [lateUndo, earlyUndo], 1);
  for (let stroke = 0; stroke < STROKES; stroke++) await undo();
  const undone = (await counted()) === before ? 'all undone' : 'NOT ALL UNDONE';
  console.log(
    `1,000 strokes on 1024x1024: ${undone}; memory went from ${round(memory)} to ${round(grown)} MB (target 100)`,
  );
}

await withEditor(async (openEditor, browser) => {
  for (const side of [32, 1024]) {
    const [bare, page] = [await openBare(browser, side), await openEditor()];
    await openProject(page, { side, frames: 4 });
    const editor = await subjectOf(page, page.getByLabel('Drawing canvas'));
    const compare = (cost) =>
      inTurns(
        (turn) => cost(editor, turn),
        (turn) => cost(bare, turn),
      );
    report(`pointer move, ${side}x${side}`, await compare(moveCost), 1.5);
    if (side === 32) {
      report('idle second, playing', await compare(idleCost), 1.5);
      await page.keyboard.press('Enter');
      await page.waitForTimeout(SETTLE_MILLISECONDS);
      report('idle second, paused', await compare(idleCost), 0);
    } else {
      await measureHistory(editor, bare);
    }
    await Promise.all([page.close(), bare.page.close()]);
  }
});

console.table(rows);
