import { expectAccessible } from './axe.ts';
import { blank, expect, rowsIn, test } from './editor.ts';
import { visiblePixels } from './pixels.ts';

const joint = (page, name) => page.getByRole('slider', { name, exact: true });
const rig = (page) => page.getByRole('img', { name: 'The figure' });

const select = (editor, name) => editor.option('Sprites', new RegExp(`^${name}$`)).click();

async function drag(page, handle, to) {
  await handle.hover();
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

/** Rows of colours without the empty rows and columns around them. */
function trimmed(rows) {
  const filled = rows.filter((row) => row.some(Boolean));
  const left = Math.min(...filled.map((row) => row.findIndex(Boolean)));
  const right = Math.max(...filled.map((row) => row.findLastIndex(Boolean)));
  return filled.map((row) => row.slice(left, right + 1));
}

/** The figure on screen, a colour for each of its pixels. Its red head is `headWidth` of them wide. */
async function livePixels(page, headWidth) {
  const { rows } = await rig(page).evaluate(visiblePixels);
  const scale = rows[0].filter((hex) => hex === 'ff0000ff').length / headWidth;
  const sampled = (items) => items.filter((_, at) => at % scale === 0);
  return sampled(rows).map((row) =>
    sampled(row).map((hex) => (hex.endsWith('00') ? '' : hex.slice(0, 6))),
  );
}

test('a drawn head becomes a figure, whose walk bakes as it shows', async ({ editor, page }) => {
  await editor.start(blank(5, 4));
  await editor.draw([0, 0, 4, 0, 4, 1, 0, 1, 0, 2, 4, 2]);
  await editor.draw([1, 3]);
  await editor.menu('Sprite', 'Anchors');
  await editor.button('Add neck').click();
  await drag(page, editor.button('neck 2, 3'), (await editor.locateCells())(1, 3));
  await expect(editor.code).toContainText('anchors: { neck: { x: 1, y: 3 } }');

  await editor.button('Make a figure with this head').click();
  await page.getByRole('checkbox', { name: 'Outline' }).uncheck();
  await editor.option('Poses', 'walk').click();
  const before = await livePixels(page, 5);
  const elbow = await joint(page, 'Elbow').boundingBox();
  await drag(page, joint(page, 'Hand'), [elbow.x - 150, elbow.y + elbow.height / 2]);
  await expect(joint(page, 'Hand')).toHaveAttribute('aria-valuenow', '-45');
  const live = [];
  for (const frame of '123456') {
    await editor.choose(frame);
    live.push(await livePixels(page, 5));
  }
  expect(live[0]).not.toEqual(before);

  await editor.button('Bake the pose into a sprite').click();
  await expect(page.locator('.canvas-status')).toContainText('pad figure walk');
  const code = await editor.copyCode();
  const colours = new Map(
    [...code.matchAll(/\b(\w): '#(\w{6})'/g)].map(([, key, hex]) => [key, hex]),
  );
  const rows = rowsIn(code).map((row) => [...row].map((key) => colours.get(key) ?? ''));
  const height = rows.length / live.length;
  expect(live.map((_, frame) => trimmed(rows.slice(frame * height, (frame + 1) * height)))).toEqual(
    live,
  );
});

test('anchors move by key in one frame, follow a flip, and paste back', async ({
  editor,
  page,
}) => {
  await editor.start(['rgb', 'rrr'], ['rgb', 'ggg']);
  await editor.press('Shift+A');
  await editor.fill('New anchor', 'muzzle');
  await page.getByRole('checkbox', { name: 'All frames' }).uncheck();
  await editor.button('muzzle 1, 1').press('ArrowRight');
  await editor.press('Shift+H');
  await expect(editor.button('muzzle 0, 1')).toBeVisible();
  const anchors = 'anchors: { muzzle: [{ x: 0, y: 1 }, { x: 1, y: 1 }] }';
  const code = await editor.copyCode();
  expect(code).toContain(anchors);
  await editor.paste(code, 'pad2');
  await editor.reload();
  expect(await editor.copyCode()).toContain(anchors);
  await expect(page.getByRole('group', { name: 'Anchors' })).toBeHidden();
});

test('poses are shared, kept and undone', async ({ editor, page }) => {
  await select(editor, 'pirate');
  await editor.button('New pose from this one').click();
  await editor.fill('Pose name', 'wave');
  await joint(page, 'Elbow').press('ArrowRight');
  await joint(page, 'Elbow').press('ArrowRight');
  await editor.press('Control+z');
  await expect(joint(page, 'Elbow')).toHaveAttribute('aria-valuenow', '-5');
  await editor.reload();
  await select(editor, 'goblin');
  expect(await editor.copyCode()).toMatch(/const GOBLIN = \{[^]*wave: \{[^]*?\{ shoulder: -5,/);
});

test('undo shows the pose that it changes', async ({ editor, page }) => {
  await select(editor, 'pirate');
  await editor.option('Poses', 'walk').click();
  await joint(page, 'Elbow').press('ArrowRight');
  await editor.option('Poses', 'jump').click();
  await editor.press('Control+z');
  await expect(editor.option('Poses', 'walk')).toHaveAttribute('aria-selected', 'true');
});

test('a sprite that a figure hides is neither pasted on nor exported', async ({ editor, page }) => {
  await editor.start(['rg', 'b.']);
  await editor.press('Control+a');
  await editor.press('Control+c');
  await select(editor, 'pirate');
  await editor.press('Control+v');
  await expect(page.getByText('Pixels are pasted onto the canvas')).toBeVisible();
  await editor.button('File').click();
  await expect(page.getByRole('menuitem', { name: /^Export…/ })).toBeDisabled();
});

test('deleting a head leaves its figure standing, and is undone', async ({ editor, page }) => {
  await select(editor, 'pirate head');
  await editor.button('Delete sprite').click();
  await expect(page.getByText('Took pirate head off pirate.')).toBeVisible();
  await select(editor, 'pirate');
  const head = page.getByRole('combobox', { name: 'Head' }).locator(':checked');
  await expect(head).toHaveText('none');
  await editor.button('Undo').click();
  await select(editor, 'pirate');
  await expect(head).toHaveText('pirate head');

  await editor.button('Delete figure').click();
  await expect(editor.canvas).toBeVisible();
  await expect(editor.option('Sprites', /^pirate$/)).toHaveCount(0);
  await editor.button('Undo').click();
  await select(editor, 'pirate');
  await expect(rig(page)).toBeVisible();
});

test.describe('on a paused stage', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('a figure that is killed lies down', async ({ editor, page }) => {
    await editor.newProject();
    await editor.start(Array(3).fill('b'.repeat(9)));
    await editor.menu('Sprite', 'Make a figure with this head');
    await editor.choose('Stage');
    await editor.button('Remove pad').click();
    await editor.button('Add pad figure').click();
    await editor.fill('How many of pad figure', '1');
    const scene = page.getByRole('img', { name: 'The scene' }).locator('canvas');
    const findHead = () =>
      scene.evaluate((canvas) => {
        const pixels = new Uint32Array(window.truePixels(canvas).data.buffer);
        const [first, last] = [pixels.indexOf(0xffff0000), pixels.lastIndexOf(0xffff0000)];
        const [x, y] = [first % canvas.width, Math.floor(first / canvas.width)];
        const scale = canvas.clientWidth / canvas.width;
        return { rows: Math.floor(last / canvas.width) - y + 1, x: (x + 4) * scale, y: y * scale };
      });
    await expect.poll(async () => (await findHead()).rows).toBe(3);
    const { x, y } = await findHead();
    await scene.click({ position: { x, y }, modifiers: ['Shift'] });
    for (let step = 0; step < 15; step++) await editor.button('Step the stage').click();
    await expect.poll(async () => (await findHead()).rows).toBe(9);
  });
});

for (const colorScheme of ['dark', 'light'] as const) {
  test(`the figure editor and anchors pass axe, ${colorScheme}`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await select(editor, 'pirate');
    await expect(joint(page, 'Item')).toBeVisible();
    await expectAccessible(page, 'figure');
    await editor.button('Edit the head and its anchors').click();
    await expect(editor.button('neck 7, 10')).toBeVisible();
    await expectAccessible(page, 'anchors');
  });
}
