import { PNG } from 'pngjs';
import { blank, expect, test } from './editor.ts';
import { visiblePixels } from './pixels.ts';

test('each tool draws, by its key', async ({ editor }) => {
  await editor.start(blank(7, 5));
  await editor.draw([0, 0, 6, 0]);
  await editor.press('u', '2');
  await editor.draw([0, 1, 2, 4]);
  await editor.press('c', '3');
  await editor.draw([4, 1, 6, 3]);
  await editor.press('l');
  await editor.draw([4, 4, 6, 4]);
  await editor.press('i');
  await editor.draw([3, 0]);
  await editor.press('g');
  await editor.draw([1, 2]);
  await editor.press('e', ']');
  await editor.draw([2, 0]);
  await editor.expectRows('rr..rrr', 'gg...b.', 'grg.b.b', 'grg..b.', 'ggg.bbb');
});

test('the right button erases at first, X swaps, and Alt picks', async ({ editor, page }) => {
  await editor.start(['ggbg', 'gggg']);
  await editor.draw([0, 0], { button: 'right' });
  await page.keyboard.down('Alt');
  await editor.draw([2, 0]);
  await page.keyboard.up('Alt');
  await editor.press('x');
  await editor.draw([3, 1], { button: 'right' });
  await editor.expectRows('.gbg', 'gggb');
});

test('a stroke shows while it is drawn, and Esc takes it back', async ({ editor, page }) => {
  await editor.start(['gggg', 'gggg']);
  await editor.draw([0, 0, 3, 0], { release: false });
  expect(await editor.colourAt(2, 0)).toBe('ff0000');
  await expect(page.locator('.cursor-position')).toHaveText('x 3 y 0');
  await expect(page.getByRole('status')).not.toHaveText('Saved');
  await editor.press('Escape');
  await page.mouse.up();
  expect(await editor.colourAt(2, 0)).toBe('00ff00');
  await editor.expectRows('gggg', 'gggg');
});

test('no undo is dropped while the key is held, and a stroke that changes nothing is no step', async ({
  editor,
  page,
}) => {
  await editor.start(blank(12, 2));
  const at = await editor.locateCells();
  for (let cell = 0; cell < 24; cell++)
    await page.mouse.click(...at(cell % 12, Math.floor(cell / 12)));
  await editor.draw([0, 0]);
  await page.keyboard.down('Control');
  for (let repeat = 0; repeat < 21; repeat++) await page.keyboard.down('z');
  await page.keyboard.up('z');
  await page.keyboard.up('Control');
  await editor.expectRows('rrr.........', '............');
  await editor.press('Control+y', 'Control+Shift+z');
  await editor.expectRows('rrrrr.......', '............');
});

test('the mirror axis can be moved, and flips work on a frame', async ({ editor, page }) => {
  await editor.start(blank(6, 3));
  await editor.press('Shift+X', 'Shift+Y');
  await editor.button('Axis').click();
  await page.getByRole('radio', { name: 'Around a column' }).check();
  await editor.press('Escape');
  await editor.draw([0, 0]);
  await editor.expectRows('r...r.', '......', 'r...r.');
  await editor.press('Shift+H');
  await editor.expectRows('.r...r', '......', '.r...r');
});

test('after zooming and panning, a click lands on the cell that the position names', async ({
  editor,
  page,
}) => {
  await editor.start(blank(8, 4));
  const [x, y] = (await editor.locateCells())(5, 2);
  const position = page.locator('.cursor-position');
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 120);
  await expect(page.locator('.zoom')).toHaveText('4800%');
  await page.keyboard.down('Space');
  await page.mouse.down();
  await page.mouse.move(x - 96, y);
  await page.mouse.up();
  await page.keyboard.up('Space');
  await page.mouse.click(x, y);
  await expect(position).toHaveText('x 7 y 2');
  await editor.expectRows('........', '........', '.......r', '........');
});

for (const deviceScaleFactor of [1, 1.1, 1.25, 2]) {
  test.describe(`at a device pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test('cells are crisp and equal, and clicks at their edges land in them', async ({
      editor,
      page,
    }) => {
      const checks = Array.from({ length: 13 }, (_, y) =>
        'gb'.repeat(12).slice(y % 2, (y % 2) + 21),
      );
      await editor.start(checks);
      await editor.button('Grid lines').click();
      const [left, top] = (await editor.locateCells())(0, 0);
      const { data, width } = PNG.sync.read(await page.screenshot());
      const colourAt = (x, y) => data.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3);
      const runsFrom = (x, y, dx, dy) => {
        const isArt = (n) => ['00ff00', '0000ff'].includes(colourAt(x + n * dx, y + n * dy));
        let n = 0;
        while (isArt(n - 1)) n--;
        const edges = [n];
        for (; isArt(n); n++) {
          if (colourAt(x + n * dx, y + n * dy) !== colourAt(x + (n + 1) * dx, y + (n + 1) * dy))
            edges.push(n + 1);
        }
        return edges.map((edge) => edge + (dx ? x : y));
      };
      const start = [left, top].map((css) => Math.round(css * deviceScaleFactor));
      const [columns, rows] = [runsFrom(...start, 1, 0), runsFrom(...start, 0, 1)];
      const sizes = [columns, rows].flatMap((edges) =>
        edges.slice(1).map((edge, at) => edge - edges[at]),
      );
      expect(sizes).toEqual(Array(21 + 13).fill(sizes[0]));

      const click = (x, y) =>
        page.mouse.click((x + 0.5) / deviceScaleFactor, (y + 0.5) / deviceScaleFactor);
      await click(columns[1], rows[1]);
      await click(columns[20] - 1, rows[12] - 1);
      checks[1] = checks[1].replace(/(?<=^.)./, 'r');
      checks[11] = checks[11].replace(/.(?=.$)/, 'r');
      await editor.expectRows(...checks);
    });
  });
}

test('the outline of the tool stays through a click, and is put away for a drag', async ({
  editor,
  page,
}) => {
  await editor.start(['....', '....']);
  const outline = page.locator('.drawing canvas[aria-hidden]');
  const cell = await editor.locateCells();
  await page.mouse.move(...cell(0, 0));
  await page.mouse.down();
  await expect(outline).toBeVisible();
  await page.mouse.move(...cell(2, 0));
  await expect(outline).toBeHidden();
  await page.mouse.up();
  await expect(outline).toBeVisible();
  const width = async () => (await outline.evaluate(visiblePixels, { withColours: false })).width;
  const ofOneCell = await width();
  await editor.press(']');
  await expect.poll(width).toBeGreaterThan(1.5 * ofOneCell);
});
