import { pondPatrol } from '../src/source/grow/testing.ts';
import { expect } from './editor.ts';
import { test } from './game.ts';

const marked = (page) =>
  page
    .getByRole('option')
    .filter({ has: page.getByRole('img', { name: 'edited' }) })
    .locator('.sprite-words > span');
const reached = (page) => page.getByRole('list', { name: 'Reached sprites' }).getByRole('listitem');

async function openPond({ game, editor }, files = pondPatrol()) {
  await game.remove('src');
  for (const [name, text] of Object.entries(files)) await game.write(name, text);
  await game.open(editor, '.');
}

test('a colour shows its line and all that it reaches, and those are marked until undo', async ({
  game,
  editor,
  page,
}) => {
  await openPond({ game, editor });
  await editor.option('Sprites', /LANTERN/).click();
  await editor.option('Colours', /^w,/).click();
  await editor.button('Edit colour').click();
  await expect(page.getByText('Reaches 3 sprites, 2 variants')).toBeVisible();
  await expect(reached(page)).toHaveText([/frog/, /frogBlue/, /LANTERN/, /lanternLit/, /BERRY/]);
  await editor.button('art.js:4').click();
  await expect(page.locator('.cm-line', { hasText: "w: '#ffffff', k:" })).toBeInViewport();

  await editor.fill('Hex colour', '#ffeecc');
  await expect(marked(page)).toHaveText([/frog/i, 'LANTERN', 'BERRY']);
  await editor.button('Undo').click();
  await expect(marked(page)).toHaveCount(0);
});

test('a variant’s own colour reaches only that variant', async ({ game, editor, page }) => {
  await openPond({ game, editor });
  await editor.option('Sprites', /LANTERN/).click();
  await editor.option('Variants', /lanternLit/).click();
  await editor.option('Colours', /^c,/).click();
  await editor.button('Edit colour').click();
  await expect(editor.button('art.js:57')).toBeVisible();
  await expect(reached(page)).toHaveText([/lanternLit/]);
  await editor.press('Escape');

  await editor.option('Colours', /^b,/).click();
  await editor.button('Edit colour').click();
  await expect(page.getByText('A change is added at')).toBeVisible();
  await expect(editor.button('art.js:57')).toBeVisible();
  await editor.press('Escape');
  await editor.fill('Hex colour', '#ffeecc');
  await expect(marked(page)).toHaveText(['LANTERN']);
  await editor.press('Control+s');
  await expect.poll(() => game.read('art.js')).toContain("{ c: '#fff2a8', b: '#ffeecc' }");
});

test('a palette in a file of its own marks the sprites of others until it is saved', async ({
  game,
  editor,
  page,
}) => {
  await game.open(editor);
  await editor.option('Sprites', /LANTERN/).click();
  await editor.option('Colours', /^n,/).click();
  await editor.button('Edit colour').click();
  await expect(editor.button('palette.js:6')).toBeVisible();
  const names = (await reached(page).allTextContents()).map((name) => name.replace(/ ·.*/, ''));
  expect(new Set(names).size).toBeGreaterThan(1);
  await editor.press('Escape');
  await editor.fill('Hex colour', '#112233');
  await expect(marked(page)).toHaveText([...new Set(names)]);
  await editor.press('Control+s');
  await editor.saved();
  await expect(marked(page)).toHaveCount(0);
});
