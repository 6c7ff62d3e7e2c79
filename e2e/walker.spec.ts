// One four-frame walker, with a linked body and a recolour, made three times over.
import { blank, expect, test } from './editor.ts';
import { coloursIn } from './pixels.ts';

/** The column of the one leg in each frame. */
const LEGS = [0, 1, 2, 1];

async function expectWalker(editor) {
  await editor.expectRows(
    ...LEGS.flatMap((x) => ['ggg', '.g.', '...'.slice(0, x) + 'r' + '..'.slice(x)]),
  );
  await expect(editor.code).toContainText("swap: { g: '#ffcc00' }");
  const file = JSON.parse((await editor.download(() => editor.press('Control+s'))).content);
  expect(new Set(file.sprites.at(-1).frames.map(({ cels }) => cels[1])).size).toBe(1);
}

async function expectRecolourPlaying(page) {
  const recoloured = page.getByRole('listbox', { name: 'Variants' }).locator('canvas').last();
  await expect.poll(() => coloursIn(recoloured)).toEqual(['ff0000ff', 'ffcc00ff']);
}

test('by mouse', async ({ editor, page }) => {
  await editor.start(blank(3, 3));
  for (const [frame, x] of LEGS.entries()) {
    if (frame > 0) await editor.button('Add frame').click();
    await editor.draw([x, 2]);
  }
  await editor.button('Add layer').click();
  await editor.menu('Animation', 'Select all frames');
  await editor.button('Link cels').click();
  await editor.option('Colours', /^g,/).click();
  await editor.draw([0, 0, 2, 0, 1, 1]);
  await editor.button('Add variant').click();
  await editor.fill('Hex colour', '#ffcc00');
  await expectRecolourPlaying(page);
  await expectWalker(editor);
});

test.describe(() => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('by touch at 390 px', async ({ editor, page }) => {
    await editor.start(blank(3, 3));
    const dab = async (x, y) => page.touchscreen.tap(...(await editor.locateCells())(x, y));
    await editor.button('Frames').tap();
    for (const [frame, x] of LEGS.entries()) {
      if (frame > 0) await editor.button('Add frame').tap();
      await dab(x, 2);
    }
    await editor.button('Add layer').tap();
    await editor.button('Select several frames').tap();
    for (const frame of [1, 2, 3]) await editor.option('Frames', `Frame ${frame}`).tap();
    await editor.button('Link cels').tap();
    await editor.option('Colours', /^g,/).tap();
    for (const [x, y] of [
      [0, 0],
      [1, 0],
      [2, 0],
      [1, 1],
    ])
      await dab(x, y);
    await editor.button('Preview').tap();
    await editor.button('Add variant').tap();
    await editor.fill('Hex colour', '#ffcc00');
    await expectRecolourPlaying(page);
    await editor.button('Code').tap();
    await expectWalker(editor);
  });
});

test('by keyboard alone', async ({ editor, page }) => {
  await editor.start(blank(3, 3));
  await editor.press('F6', 'ArrowDown', 'ArrowDown', 'Space');
  for (const way of ['Right', 'Right', 'Left'])
    await editor.press('Shift+N', `Arrow${way}`, 'Space');
  await editor.press(
    'Alt+l',
    'Alt+a',
    'Shift+L',
    'ArrowUp',
    'ArrowUp',
    'ArrowLeft',
    '2',
    'Shift+T',
  );
  await page.keyboard.type('ggg\n.g');
  await editor.press('Escape');
  await editor.command('add variant');
  const hex = page.getByLabel('Hex colour');
  for (
    let stop = 0;
    stop < 60 && !(await hex.evaluate((field) => field.matches(':focus')));
    stop++
  ) {
    await editor.press('Shift+Tab');
  }
  await page.keyboard.type('#ffcc00\n');
  await expectRecolourPlaying(page);
  await expectWalker(editor);
});
