import { expectAccessible } from './axe.ts';
import { expect, test } from './editor.ts';

/** Checks whatever opens over the page, and closes it. */
async function expectCleanPopup(editor, what: string) {
  const popup = editor.page.locator('.modal, .react-aria-Popover');
  await expect(popup.locator('input, button, [role^=menuitem]').first()).toBeVisible();
  await expectAccessible(editor.page, what, '.modal, .react-aria-Popover');
  await editor.press('Escape');
  await expect(popup).toBeHidden();
}

const FLYOUTS = [
  'Edit colour',
  'Own palette',
  'Alpha and background',
  'Code options',
  'Tiling, guide and reference',
  'Axis',
  'Rename variant',
  'File',
  'View',
];

const DIALOGS = {
  File: ['Projects…', 'Edit pasted code in place…'],
  Edit: ['Replace a colour…'],
  Sprite: ['New sprite…', 'Rename sprite…', 'Resize…', 'Scale…'],
  Palette: ['Remove colour'],
  Help: ['Search commands…', 'Keyboard shortcuts'],
};

for (const colorScheme of ['light', 'dark'] as const) {
  test.describe(`axe finds nothing in the ${colorScheme} theme`, () => {
    test.use({ colorScheme });
    test.slow();

    test('on the main screen, with each tool, and on a phone', async ({ editor, page }) => {
      await expect(editor.code).toBeVisible();
      await expectAccessible(page, 'main screen');
      for (const key of 'gumwdast') {
        await editor.press(key);
        await expectAccessible(page, `tool ${key}`, '.tool-options');
      }
      await page.setViewportSize({ width: 390, height: 844 });
      for (const sheet of ['Sprites', 'Frames', 'Preview', 'Code']) {
        await editor.button(sheet).click();
        await expectAccessible(page, `${sheet} sheet`);
      }
      await editor.newProject();
      await expectAccessible(page, 'empty project');
    });

    test('in the flyouts and dialogs', async ({ editor }) => {
      await editor.start(['rg', 'b.']);
      await editor.press('Shift+X');
      await editor.button('Add variant').click();
      for (const name of FLYOUTS) {
        await editor.button(name).click();
        await expectCleanPopup(editor, name);
      }
      for (const [key, name] of [
        ['s', 'Ramp'],
        ['t', 'Font'],
      ]) {
        await editor.press(key);
        await editor.button(name).click();
        await expectCleanPopup(editor, name);
      }
      for (const [menu, items] of Object.entries(DIALOGS)) {
        for (const item of items) {
          await editor.button(menu).click();
          await editor.page.getByRole('menu').getByText(item, { exact: true }).click();
          await editor.page.locator('.modal').waitFor();
          await expectCleanPopup(editor, item);
        }
      }
    });

    test('while editing source', async ({ editor, page }) => {
      await editor.editInPlace(
        `const P = { a: '#f00' };\nconst BUG = [\n'.aa.',\n'a.a',\n'.aa.',\n'a..a',\n];`,
      );
      await expect(editor.button('1 problem')).toBeVisible();
      await editor.draw([0, 0]);
      await expectAccessible(page, 'linked sprite');
      for (const name of ['1 problem', 'How it is read', 'Show changes']) {
        await editor.button(name).click();
        await expectCleanPopup(editor, name);
      }
    });
  });
}
