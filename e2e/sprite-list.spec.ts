import { expect, test } from './editor.ts';

const COUNT = 400;
const ART = [
  "const PALETTE = { a: '#e85', b: '#48d' };",
  ...Array.from({ length: COUNT }, (_, n) => {
    const row = n.toString(2).padStart(9, '0').replaceAll('0', 'a').replaceAll('1', 'b');
    return `export const thing${n}x = { palette: PALETTE, rows: ['${row}', '.a.b.a.b.', '${row}'] };`;
  }),
].join('\n');

test.beforeEach(async ({ editor }) => {
  await editor.editInPlace(ART);
  await expect(editor.option('Sprites', 'thing0x')).toHaveAttribute('aria-setsize', `${COUNT}`);
});

const expectChosen = async (editor, name) => {
  await expect(editor.option('Sprites', name)).toHaveAttribute('aria-selected', 'true');
  await expect(editor.option('Sprites', name)).toBeFocused();
  await expect(editor.option('Sprites', name)).toBeInViewport({ ratio: 1 });
};

test('keys walk a long list, of which few rows are in the page', async ({ editor, page }) => {
  await editor.option('Sprites', 'thing1x').click();
  await expect(editor.option('Sprites', 'thing1x')).toHaveAccessibleDescription('9×3');
  await editor.press('ArrowDown', 'ArrowDown');
  await expectChosen(editor, 'thing3x');
  await editor.press('End', 'ArrowDown', 'ArrowUp');
  await expectChosen(editor, `thing${COUNT - 2}x`);
  expect(await editor.option('Sprites', /thing/).count()).toBeLessThan(40);

  // The selected row keeps the focus while it is scrolled far out of sight.
  await page.mouse.wheel(0, -8000);
  await expect(editor.option('Sprites', `thing${COUNT - 2}x`)).not.toBeInViewport();
  await editor.press('ArrowUp');
  await expectChosen(editor, `thing${COUNT - 3}x`);
  await editor.press('Home');
  await expectChosen(editor, 'thing0x');
});

test('Tab leads from a search to its first result, and Enter takes it', async ({
  editor,
  page,
}) => {
  await page.getByLabel('Search sprites').fill('thing37');
  await expect(editor.option('Sprites', /thing/)).toHaveCount(11);
  await editor.press('Tab', 'Enter');
  await expectChosen(editor, 'thing37x');
  await editor.press('ArrowDown');
  await expectChosen(editor, 'thing370x');
  await page.getByLabel('Search sprites').clear();
  await expect(editor.option('Sprites', 'thing370x')).toBeInViewport();
});

test('a click after a key press shows no focus ring, and an arrow does', async ({ editor }) => {
  const hasRing = (name) =>
    editor.option('Sprites', name).evaluate((row) => row.matches(':focus-visible'));
  await editor.option('Sprites', 'thing1x').click();
  await editor.press('e');
  await editor.option('Sprites', 'thing2x').click();
  expect(await hasRing('thing2x')).toBe(false);
  await editor.press('ArrowDown');
  await expect.poll(() => hasRing('thing3x')).toBe(true);
});
