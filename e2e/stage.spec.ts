import { expectAccessible } from './axe.ts';
import { expect, test } from './editor.ts';
import { coloursIn, visiblePixels } from './pixels.ts';

// Reduced motion starts the stage paused at time 0, which is what makes its pixels comparable.
test.use({ contextOptions: { reducedMotion: 'reduce' } });

const sceneIn = (page) => page.getByRole('img', { name: 'The scene' }).locator('canvas');

const fingerprint = (canvas) =>
  canvas.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const digest = await crypto.subtle.digest('SHA-1', window.truePixels(element).data);
    return new Uint8Array(digest).join();
  });

/** The place on the page of the first pixel of a colour, and how many there are. */
const findColour = (canvas, hex) =>
  canvas.evaluate((element, wanted) => {
    const pixels = new Uint32Array(window.truePixels(element).data.buffer);
    const packed = parseInt(`ff${wanted.match(/../g).reverse().join('')}`, 16);
    const [at, box] = [pixels.indexOf(packed), element.getBoundingClientRect()];
    const scale = box.width / element.width;
    const count = pixels.filter((pixel) => pixel === packed).length;
    return {
      count,
      x: box.x + ((at % element.width) + 1) * scale,
      y: box.y + (Math.floor(at / element.width) + 1) * scale,
    };
  }, hex);

/** A project whose only sprite is a blue block, on the stage. */
async function stageBlock(editor) {
  await editor.newProject();
  await editor.start(Array(10).fill('b'.repeat(10)));
  await editor.choose('Stage');
  await editor.fill('How many of pad', '1');
}

for (const backdrop of ['Field', 'Night', 'Bricks', 'Isometric']) {
  test(`${backdrop}: the stage, the preview and the exported page show the same pixels`, async ({
    editor,
    page,
    context,
  }) => {
    await editor.choose('Stage');
    await editor.choose(backdrop);
    const atStart = await fingerprint(sceneIn(page));
    for (let step = 0; step < 15; step++) await editor.button('Step the stage').click();
    const later = await fingerprint(sceneIn(page));
    expect(later).not.toBe(atStart);

    const { content } = await editor.download(() =>
      editor.button('Export page of the stage').click(),
    );
    expect(String(content)).toMatch(/const KNIGHT = \{[^]*\/\*\* Turns rows into a picture/);
    expect(String(content)).not.toMatch(/<img|data:image|https?:/);
    const exported = await context.newPage();
    await exported.route('**/stage.html', (route) =>
      route.fulfill({ body: content, contentType: 'text/html' }),
    );
    await exported.goto(
      `stage.html#time=${Array(15)
        .fill(1 / 30)
        .reduce((a, b) => a + b)}`,
    );
    await expect.poll(() => fingerprint(exported.locator('canvas'))).toBe(later);
    await exported.close();

    await editor.choose('Draw');
    await editor.button('Show the stage here').click();
    await expect
      .poll(() => fingerprint(page.getByRole('img', { name: 'Preview' }).locator('canvas')))
      .toBe(later);

    await editor.reload();
    await editor.choose('Stage');
    expect(await fingerprint(sceneIn(page))).toBe(atStart);
    await editor.button('New seed').click();
    expect(await fingerprint(sceneIn(page))).not.toBe(atStart);
  });
}

test('a bare page with the engine draws what the preview shows', async ({
  editor,
  page,
  context,
}) => {
  await editor.start(['.rg.', 'bbbb']);
  await editor.button('Outline').click();
  const previewed = await editor.previewed(6);
  await editor.choose('Game');
  await editor.button('Code options').click();
  await page.getByLabel('Use gridling/engine').check();
  await editor.press('Escape');
  const code = await editor.copyCode();

  const bare = await context.newPage();
  await bare.route('**/engine/**', (route) =>
    route.fulfill({ path: `dist/engine/${route.request().url().split('/engine/')[1]}` }),
  );
  const body = `<script type="importmap">{ "imports": { "gridling/engine": "./engine/index.js" } }</script><canvas></canvas>
    <script type="module">${code}; drawActor(document.querySelector('canvas').getContext('2d'), 'pad', 3, 3);</script>`;
  await bare.route('**/bare.html', (route) => route.fulfill({ body, contentType: 'text/html' }));
  await bare.goto('bare.html');
  expect((await bare.locator('canvas').evaluate(visiblePixels)).rows).toEqual(previewed);
});

test('an actor follows edits, flashes when hit, and dies in its own colours', async ({
  editor,
  page,
}) => {
  await stageBlock(editor);
  const scene = sceneIn(page);
  await editor.option('Colours', /^b,/).click();
  await editor.fill('Hex colour', '#ff00ff');
  const block = await findColour(scene, 'ff00ff');
  expect(block.count).toBe(100);

  await page.mouse.click(block.x, block.y);
  expect((await findColour(scene, 'ff00ff')).count).toBe(0);
  for (let step = 0; step < 9; step++) await editor.button('Step the stage').click();
  const recovered = await findColour(scene, 'ff00ff');
  expect(recovered.count).toBe(100);

  const stains = async () =>
    (await coloursIn(scene)).filter(
      (hex) => /^[c-f].[0-5].[b-f].ff$/.test(hex) && hex !== 'ff00ffff',
    );
  expect(await stains()).toEqual([]);
  await editor.choose('Kill');
  await page.mouse.click(recovered.x, recovered.y);
  await editor.button('Step the stage').click();
  expect((await findColour(scene, 'ff00ff')).count).toBeGreaterThan(20);
  for (let step = 0; step < 26; step++) await editor.button('Step the stage').click();
  expect((await findColour(scene, 'ff00ff')).count).toBe(0);
  expect(await stains()).not.toEqual([]);
});

test('sprites from open files join the stage, also when the project has their name', async ({
  editor,
  page,
}) => {
  await editor.editInPlace(
    `const bat = { palette: { a: '#ff00ff' }, rows: ['a..a', 'aaaa', '.aa.'] };`,
  );
  await editor.choose('Stage');
  await editor.fill('How many of bat (pasted code)', '20');
  expect((await findColour(sceneIn(page), 'ff00ff')).count).toBeGreaterThan(8);
});

test('on the map, the cell under the pointer is highlighted and the actor walks to it', async ({
  editor,
  page,
}) => {
  await stageBlock(editor);
  await editor.choose('Isometric');
  const scene = sceneIn(page);
  const before = await findColour(scene, '0000ff');
  const scale = (await scene.boundingBox()).width / 384;
  await page.mouse.click(before.x + (4 + 16) * scale, before.y + (7 + 8) * scale);
  expect((await findColour(scene, 'fff6a8')).count).toBeGreaterThan(20);
  for (let step = 0; step < 8; step++) await editor.button('Step the stage').click();
  const after = await findColour(scene, '0000ff');
  expect([after.x - before.x, after.y - before.y].map((way) => Math.round(way / scale))).toEqual([
    16, 8,
  ]);
  await page.getByRole('combobox', { name: 'Water' }).selectOption('pad');
  expect((await findColour(scene, '0000ff')).count).toBeGreaterThan(500);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing on the stage in the ${colorScheme} theme`, async ({ editor, page }) => {
    await page.emulateMedia({ colorScheme });
    await expect(editor.button('Repeat the flash')).toBeDisabled();
    await editor.choose('Stage');
    for (const backdrop of ['Isometric', 'Night']) {
      await editor.choose(backdrop);
      await expectAccessible(page, backdrop);
    }
    await editor.button('Settings of knight').click();
    await expectAccessible(page, 'settings', '.flyout');
  });
}
