import { expect, rowsIn, test as inProject } from './editor.ts';
import { test } from './game.ts';

const ART = 'src/art.js';

const status = (editor) => editor.page.getByRole('status');

inProject(
  'unfinished code waits with its sprite, through switching and a reload',
  async ({ editor, page }) => {
    await editor.start(['gggg', 'g..g', 'gggg']);
    await editor.endOf("'g..g'");
    await page.keyboard.type("\n'bbb',");
    await editor.option('Sprites', /./).first().click();
    await expect(editor.code).not.toContainText("'bbb'");
    await editor.select('pad');
    await expect(page.locator('.objection')).toContainText('3 wide');
    await expect(status(editor)).toHaveText('Edited');

    await page.reload();
    await expect(page.locator('.objection')).toContainText('3 wide');
    await editor.draw([0, 0]);
    await expect(editor.code).toContainText("'rggg'");
    await editor.endOf("'bbb'");
    await editor.press('ArrowLeft', 'ArrowLeft', 'b', 'Escape');
    await editor.expectRows('rggg', 'g..g', 'bbbb', 'gggg');
    await editor.saved();
  },
);

inProject(
  'undo takes back keystrokes, and then the steps before them',
  async ({ editor, page }) => {
    await editor.start(['gggg', 'g..g', 'gggg']);
    await editor.draw([0, 0]);
    await editor.endOf("'g..g'");
    await page.keyboard.type(" 'bb', 'bbxy");
    await editor.press('Control+z', 'Control+z');
    await expect(editor.code).toContainText(/'bb', 'bb\s/);
    await editor.press('Control+y');
    await expect(editor.code).toContainText(/'bb', 'bbx\s/);
    await editor.press(...Array(11).fill('Control+z'));
    await editor.expectRows('rggg', 'g..g', 'gggg');
    await editor.press('Control+z');
    await editor.expectRows('gggg', 'g..g', 'gggg');
    await editor.press('Control+y', 'Control+y', 'Control+y');
    await expect(editor.code).toContainText(/'rggg',\s*'g..g', '\s/);
  },
);

inProject('Revert can be undone', async ({ editor, page }) => {
  await editor.start(['gggg', 'g..g', 'gggg']);
  await editor.endOf("'g..g'");
  await page.keyboard.type(" 'bb");
  await editor.button('Revert').click();
  await editor.saved();
  await editor.press('Control+z');
  await expect(editor.code).toContainText("'bb");
});

inProject('a comment in generated code is pointed out, and stays', async ({ editor, page }) => {
  await editor.start(['gggg', 'g..g', 'gggg']);
  await editor.endOf("'g..g'");
  await page.keyboard.type(' // eyes');
  await expect(page.locator('.objection')).toContainText('generated from the picture');
  await editor.draw([0, 0]);
  await expect(editor.code).toContainText(/'rggg',\s*'g..g', \/\/ eyes/);
  await expect(status(editor)).toHaveText('Edited');
});

inProject('a key typed by mistake does not stay in a shared palette', async ({ editor, page }) => {
  await editor.start(['gggg', 'g..g', 'gggg']);
  await editor.button('Duplicate sprite').click();
  const swatches = editor.option('Colours', /./);
  await editor.endOf("'g..g'");
  await editor.press('ArrowLeft', 'ArrowLeft', 'Backspace', 'Z');
  await expect(swatches.filter({ hasText: 'Z' })).toHaveCount(1);
  await editor.press('Backspace', 'b');
  await expect(swatches.filter({ hasText: 'Z' })).toHaveCount(0);
  expect(rowsIn(await editor.code.innerText())).toContain('g..b');
  await expect(page.locator('.objection')).toBeHidden();
});

test('unfinished code waits with its file on another port, and follows the disk', async ({
  editor,
  game,
  page,
}) => {
  const original = await game.read(ART);
  await game.open(editor);
  await editor.endOf('Wings up');
  await page.keyboard.type('\nconst GAP = [');
  await expect(page.locator('.objection')).toBeVisible();
  await expect(status(editor)).toHaveText('Edited');
  expect(await editor.copyCode()).toBe(original.replace('wings down.\n', '$&const GAP = [\n'));
  await game.stop();
  const theirs = original.replaceAll("'", '"');
  await game.write(ART, theirs);
  await game.open(editor);
  await expect(editor.code).toContainText('"....w...w...."');
  await editor.endOf('const GAP');
  await page.keyboard.type('2];');
  await editor.press('Control+s');
  await expect
    .poll(() => game.read(ART))
    .toBe(theirs.replace('wings down.\n', '$&const GAP = [2];\n'));
  await editor.saved();
});

test('Save waits for keystrokes that came while the reader had earlier ones', async ({
  editor,
  game,
  page,
}) => {
  const original = await game.read(ART);
  await game.open(editor);
  await editor.endOf('Wings up');
  await editor.saved();
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      Worker.prototype.postMessage = post;
      window.release = () => post.apply(this, message);
    };
  });
  await page.keyboard.type(' Fl');
  await page.waitForFunction(() => window.release);
  await page.keyboard.type('ap.');
  await editor.press('Control+s');
  await page.evaluate(() => window.release());
  await expect.poll(() => game.read(ART)).toBe(original.replace('wings down.', '$& Flap.'));
});

test('unfinished code never overwrites a change in the same place unasked', async ({
  editor,
  game,
  page,
}) => {
  const original = await game.read(ART);
  await game.open(editor);
  await editor.endOf('const MOTH_A');
  await editor.press(...Array(4).fill('ArrowLeft'), 'Backspace', '(');
  await expect(page.locator('.objection')).toBeVisible();
  await game.write(ART, original.replaceAll('MOTH_A', 'WINGS_UP'));
  await expect(page.locator('.objection')).toContainText('has changed since');
  await editor.button('Revert').click();
  await expect(editor.code).toContainText('const WINGS_UP');
  await editor.saved();
});

test('save as I paint waits until the typing is left', async ({ editor, game, page }) => {
  const original = await game.read(ART);
  await game.open(editor);
  await page.getByLabel('Save as I paint').check();
  await editor.endOf('Wings up');
  await page.keyboard.type(' Fl');
  await expect(status(editor)).toHaveText('Edited');
  await page.keyboard.type('ap.');
  await expect(status(editor)).toHaveText('Edited');
  expect(await game.read(ART)).toBe(original);
  await editor.press('Escape');
  await expect.poll(() => game.read(ART)).toBe(original.replace('wings down.', '$& Flap.'));
});

inProject('a closed code panel catches up, and keeps unfinished code', async ({ editor, page }) => {
  await editor.start(['gggg', 'g..g', 'gggg']);
  await editor.endOf("'g..g'");
  await page.keyboard.type("\n'bbb',");
  await editor.press('Escape', '\\');
  await expect(page.locator('.code-view')).toHaveCount(0);
  await editor.draw([0, 0]);
  await expect(status(editor)).toHaveText('Edited');
  await editor.press('\\');
  await editor.expectRows('rggg', 'g..g', 'bbb', 'gggg');
  await expect(page.locator('.objection')).toContainText('3 wide');
});

test('comments are those of the language on show', async ({ editor, game }) => {
  await game.write(
    'ship.py',
    "import pygame\nHALF = 16 // 2  # it's whole\nSHIP = ['#..#', '.##.', '#..#', '####']\n",
  );
  await game.open(editor, 'ship.py');
  await expect(editor.code.locator('.code-keyword')).toHaveText(['import', '16', '2']);
  await expect(editor.code.locator('.code-comment').first()).toHaveText("# it's whole");
});

test('Enter indents like the lines below, and a file of CR line ends keeps them', async ({
  editor,
  game,
  page,
}) => {
  const lines = [
    'const BUG = {',
    "   palette: { a: '#f00' },",
    '   rows: [',
    "      'a.a',",
    "      '.a.',",
    "      'a.a',",
    '   ],',
    '};',
    '',
  ];
  await game.write('bug.js', lines.join('\r'));
  await game.open(editor, 'bug.js');
  await editor.endOf('rows: [');
  await page.keyboard.type("\n'aaa',\n'...',");
  await expect(page.locator('.canvas-status')).toContainText('3×5');
  await editor.press('ControlOrMeta+s');
  await expect
    .poll(() => game.read('bug.js'))
    .toBe(lines.toSpliced(3, 0, "      'aaa',", "      '...',").join('\r'));
});
