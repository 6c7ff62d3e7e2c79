import type { Page } from '@playwright/test';
import {
  ase,
  asepriteOf,
  gifOf,
  gradient,
  pngOf,
  pngOfRows,
} from '../src/formats/import/testing.ts';
import { writeProjectFile } from '../src/formats/project-file.ts';
import { slime } from '../src/formats/testing.ts';
import { addArt, newProject } from '../src/model/project.ts';
import { expectAccessible } from './axe.ts';
import { type Editor, expect, test } from './editor.ts';
import { test as gameTest } from './game.ts';

const SHEET = { name: 'sheet.png', content: pngOfRows('rg.gr.bb...') };

const dialogIn = (page: Page) => page.getByRole('dialog', { name: /^Import/ });
const choose = (page: Page, name: string) =>
  dialogIn(page).getByText(name, { exact: true }).click();

async function importSheet(editor: Editor) {
  await editor.pickFile(() => editor.menu('File', 'Import sprite sheet…'), SHEET);
  await dialogIn(editor.page).getByLabel('Cell width').fill('2');
  await dialogIn(editor.page).getByLabel('Spacing').fill('1');
  await expect(dialogIn(editor.page)).toContainText('3 frames of 2×1, in 3 colours.');
}

// Playwright can answer a file input, but not the File System Access picker.
test.beforeEach(({ context }) => context.addInitScript(() => delete window.showOpenFilePicker));

test('plain files open without a dialog, and a broken one changes nothing', async ({
  editor,
  page,
}) => {
  const content = gifOf(2, 1, [{ row: 'rg' }, { row: 'b.' }]);
  await editor.drop({ name: 'walk.gif', content });
  await editor.expectRows('ab', 'cb');
  await editor.drop({ name: 'cut.gif', content: content.subarray(0, 40) });
  await expect(page.getByText(/Could not open cut\.gif.*cut short/)).toBeVisible();
  await editor.expectRows('ab', 'cb');

  const layers = [ase.layer('shade', { blend: 1 }), ase.cel(0, 'g.r')];
  await editor.drop({ name: 'tree.ase', content: asepriteOf(3, 1, [[100, ...layers]]) });
  await editor.expectRows('a.b');
  await expect(page.getByText(/multiply blend mode/)).toBeVisible();
  await expect(dialogIn(page)).toBeHidden();
});

test('an image is pasted from the clipboard', async ({ editor, page }) => {
  await page.evaluate(
    (bytes) => {
      const image = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      return navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
    },
    [...pngOfRows('rg.', 'b.r')],
  );
  await editor.press('ControlOrMeta+v');
  await editor.expectRows('ab.', 'c.a');
});

test('a vast or unreadable file is named, and stops no other', async ({ editor, page }) => {
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    File.prototype.arrayBuffer = function () {
      return this.name === 'art'
        ? Promise.reject(new DOMException('', 'NotFoundError'))
        : arrayBuffer.call(this);
    };
    Object.defineProperty(File.prototype, 'size', {
      get() {
        return this.name === 'film.mp4' ? 3e9 : 1;
      },
    });
  });
  await editor.drop({ name: 'art', content: '' }, { name: 'film.mp4', content: '' }, SHEET);
  await expect(page.getByText('Could not open art. It is a folder')).toBeVisible();
  await expect(page.getByText('Could not open film.mp4. It is larger than 256 MB.')).toBeVisible();
  await editor.expectRows('ab.ba.cc...');
});

test('Cancel stops a long opening, and the next one works', async ({ editor, page }) => {
  const content = gifOf(8000, 4000, [{ row: 'r' }]);
  await editor.drop(...['a', 'b', 'c', 'd'].map((name) => ({ name, content })));
  await editor.button('Cancel').click();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await expect(editor.button('Undo')).toBeDisabled();
  await editor.drop(SHEET);
  await editor.expectRows('ab.ba.cc...');
  await expect(dialogIn(page)).toBeHidden();
});

test('a sheet is sliced from the menu', async ({ editor }) => {
  await importSheet(editor);
  await editor.button('Import').click();
  await editor.expectRows('ab', 'ba', 'cc');
});

test('enlarged files become frames, on the current palette', async ({ editor, page }) => {
  await editor.start(['rgb']);
  const file = (name: string, row: string) => ({ name, content: pngOfRows(row, row) });
  await editor.drop(file('run10.png', 'gg..bbbb'), file('run9.png', 'rr..rrgg'));
  await expect(dialogIn(page).getByLabel('Scale back to 4×1')).toBeChecked();
  await dialogIn(page).getByLabel('Use the palette of pad').check();
  await editor.button('Import').click();
  await editor.expectRows('r.rg', 'g.bb');
});

test('a reduction is shown first, and Cancel adds nothing', async ({ editor, page }) => {
  await editor.drop({ name: 'sky.png', content: pngOf(20, gradient(400)) });
  await dialogIn(page).getByLabel('Most colours').fill('4');
  await expect(dialogIn(page)).toContainText('4 colours, reduced from 400 colours');
  await editor.button('Cancel').click();
  await expect(editor.button('Undo')).toBeDisabled();
});

test('pasted colours join the palette undoably, and a palette starts a sprite', async ({
  editor,
  page,
}) => {
  await editor.start(['rgb']);
  const purple = page.getByRole('option', { name: /#550055/ });
  await editor.pasteText('#000000, #550055, #ff0000');
  await editor.button('Import').click();
  await expect(purple).toBeVisible();
  await editor.button('Undo').click();
  await expect(purple).toBeHidden();

  await editor.drop({ name: 'dusk.gpl', content: 'GIMP Palette\n85 0 85\n0 0 0\n' });
  await choose(page, 'Start a new sprite');
  await editor.button('Import').click();
  await expect(editor.option('Sprites', /dusk/)).toBeVisible();
  await editor.draw([0, 0]);
  expect(await editor.colourAt(0, 0)).toBe('550055');
});

async function openByCommand(editor: Editor, game, { name, content }) {
  await game.write(name, content);
  await game.open(editor, name);
}

gameTest('the command opens a palette that it is given', async ({ editor, game }) => {
  await openByCommand(editor, game, { name: 'dusk.gpl', content: 'GIMP Palette\n85 0 85\n' });
  await choose(editor.page, 'Start a new sprite');
  await editor.button('Import').click();
  await expect(editor.option('Sprites', /dusk/)).toBeVisible();
});

gameTest('the command opens a project that it is given', async ({ editor, game }) => {
  const content = writeProjectFile(addArt(newProject('bog'), [slime([['gk']])]));
  await openByCommand(editor, game, { name: 'bog.gridling.json', content });
  await expect(editor.option('Sprites', /slime/)).toHaveCount(1);
  await editor.reload();
  await expect(editor.option('Sprites', /slime/)).toHaveCount(1);
});

gameTest('the command opens an image that it is given, once', async ({ editor, game }) => {
  await openByCommand(editor, game, SHEET);
  await editor.expectRows('ab.ba.cc...');
  await editor.reload();
  await editor.expectRows('ab.ba.cc...');
  await expect(editor.option('Sprites', /sheet/)).toHaveCount(1);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the import dialog passes axe in the ${colorScheme} theme`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await importSheet(editor);
    for (const way of ['Sprites', 'Palette']) {
      await choose(page, way);
      await expectAccessible(page, way, '.modal');
    }
  });
}
