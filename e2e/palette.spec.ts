import { expectAccessible } from './axe.ts';
import { expect, test } from './editor.ts';
import { coloursIn } from './pixels.ts';

const BLOB = {
  name: 'blob',
  palette: { w: '#ffffff', g: '#4a9e3f', d: '#25603a', u: '#ff00ff', k: '#000000' },
  fps: 4,
  frames: [['kggk', 'gwgg', 'dddd']],
};

const start = (editor, rest = {}) =>
  editor.paste(`const blob = ${JSON.stringify({ ...BLOB, ...rest })};`, 'blob');

async function expectKeys(editor, keys: string) {
  const swatches = editor.page.getByRole('listbox', { name: 'Colours' }).locator('.swatch');
  await expect(swatches).toHaveText(['.', ...keys]);
}

const expectVariants = (editor, ...names: string[]) =>
  expect(editor.option('Variants', /./)).toHaveText(['original', ...names]);

const swatch = (page, row: string, key: string) =>
  page
    .getByRole('dialog')
    .getByLabel(row, { exact: true })
    .getByLabel(new RegExp(`^${key},`));

async function tabTo(editor, target) {
  await expect(target).toBeVisible();
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await editor.press('Tab');
  }
  await expect(target).toBeFocused();
}

test('sorting, dropping and merging are one undo step each', async ({ editor, page }) => {
  await start(editor);
  await editor.menu('More palette actions', 'Sort palette by lightness');
  await expectKeys(editor, 'kdguw');
  await editor.menu('More palette actions', 'Drop unused keys');
  await expectKeys(editor, 'kdgw');
  await editor.expectRows(...BLOB.frames[0]);
  await editor.menu('More palette actions', 'Merge two keys…');
  await swatch(page, 'Merge', 'd').check();
  await expect(swatch(page, 'Into', 'g')).toBeChecked();
  await editor.button('Merge').click();
  await editor.expectRows('kggk', 'gwgg', 'gggg');
  for (const keys of ['kdgw', 'kdguw', 'wgduk']) {
    await editor.button('Undo').click();
    await expectKeys(editor, keys);
  }
});

test('a remap gives what its preview showed', async ({ editor, page }) => {
  await start(editor);
  await editor.menu('More palette actions', 'Remap to another palette…');
  await page.getByRole('radio', { name: /^Game Boy/ }).check();
  await expect
    .poll(() => coloursIn(page.getByRole('img', { name: 'After' })))
    .toEqual(['0f380fff', '306230ff', '8bac0fff', '9bbc0fff']);
  await editor.button('Remap').click();
  await editor.expectRows('acca', 'cdcc', 'bbbb');
  await editor.button('Undo').click();
  await editor.expectRows(...BLOB.frames[0]);
});

test('a credited preset starts a sprite, or joins a palette', async ({ editor, page }) => {
  await editor.button('New sprite').click();
  await page.getByRole('combobox', { name: 'Palette' }).selectOption('Preset: Game Boy');
  await expect(page.getByText(/Nintendo/)).toBeVisible();
  await editor.button('Create').click();
  await expectKeys(editor, 'abcd');
  await editor.menu('More palette actions', 'Add preset colours…');
  await page.getByRole('radio', { name: /^xem’s seven/ }).check();
  await editor.button('Add').click();
  await expectKeys(editor, 'abcdefghijk');
});

test('a ramp is recoloured, and hues are kept, by keyboard alone', async ({ editor, page }) => {
  await start(editor);
  await editor.command('Recolour a ramp');
  await expect(swatch(page, 'Shades', 'd')).toBeChecked();
  await tabTo(editor, page.getByRole('dialog').getByLabel('Hex colour'));
  await page.keyboard.type('#3b5dc9');
  await editor.press('Enter');
  await expectVariants(editor, 'blue');
  await expect.poll(() => editor.colourAt(1, 0)).toBe('3b5dc9');
  expect(await editor.colourAt(0, 2)).not.toBe('25603a');
  expect(await editor.colourAt(1, 1)).toBe('ffffff');

  await editor.command('Generate hue variants');
  await tabTo(editor, page.getByLabel('Keep red'));
  await editor.press('Space', 'Tab');
  await page.keyboard.type('lava');
  await editor.press('Tab', 'Space', 'Enter');
  await expectVariants(editor, 'blue', 'lava', 'orange');
  await editor.press('ControlOrMeta+z');
  await expectVariants(editor, 'blue');
});

test('recolours are written into source', async ({ editor, page }) => {
  await editor.editInPlace(`const blob = ${JSON.stringify(BLOB, null, 2)};`);
  await editor.menu('Recolours', 'Recolour a ramp…');
  await page.getByRole('combobox', { name: 'Apply to' }).selectOption('The palette');
  await editor.fill('Hex colour', '#3b5dc9');
  await expect.poll(() => editor.copyCode()).toContain('"g": "#3b5dc9"');
  await editor.menu('Recolours', 'Generate hue variants…');
  await page.getByLabel('Keep red').check();
  await page.getByLabel('Keep teal').check();
  await editor.button('Keep 2 variants').click();
  await expect.poll(() => editor.copyCode()).toMatch(/red[^]*teal/);
  await expectVariants(editor, 'red', 'teal');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('hues are ticked by touch', async ({ editor, page }) => {
    await start(editor);
    await editor.button('Preview').tap();
    await editor.button('Recolours').tap();
    await page.getByRole('menuitem', { name: 'Generate hue variants…' }).tap();
    await editor.button('Keep').tap();
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Tick at least one');
    await page.locator('.hue-tile .thumbnail').first().tap();
    await page.getByRole('dialog').getByText('pink').tap();
    await editor.button('Keep 2 variants').tap();
    await expectVariants(editor, 'red', 'pink');
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the colour dialogs pass axe in the ${colorScheme} theme`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await start(editor);
    await editor.button('Add variant').click();
    for (const title of [
      'Add preset colours',
      'Remap to another palette',
      'Merge two keys',
      'Recolour a ramp',
      'Generate hue variants',
    ]) {
      await editor.menu('Palette', `${title}…`);
      await expect(page.getByRole('dialog', { name: title })).toBeVisible();
      if (title.includes('hue')) await page.getByLabel('Keep red').check();
      await expectAccessible(page, title, '.modal');
      await editor.button('Cancel').click();
    }
  });
}
