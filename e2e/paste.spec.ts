import { PNG } from 'pngjs';
import { expect, rowsIn, test } from './editor.ts';
import { coloursIn } from './pixels.ts';

const BODY = [
  '..............',
  '....gggggg....',
  '...gggggggg...',
  '..ggkggggkgg..',
  '..gggggggggg..',
  '..gggggggggg..',
  '...gggggggg...',
];
const FRAMES = [
  [...BODY, '...g......g...', '..gg......gg..'],
  [...BODY, '....g....g....', '...gg....gg...'],
];
const CRAB = `const CRAB = {
  palette: { k: '#14141a', g: '#44aa55' },
  swap: { g: '#5599ff' },
  fps: 4,
  frames: ${JSON.stringify(FRAMES, null, 2)},
};`;

test('paste, paint with the mirror, undo and reload', async ({ editor, page }) => {
  await editor.paste(CRAB, 'CRAB');
  const variants = page.getByRole('listbox', { name: 'Variants' }).locator('canvas');
  await expect(variants).toHaveCount(2);
  await expect.poll(() => coloursIn(variants.last())).toEqual(['14141aff', '5599ffff']);
  const before = await editor.copyCode();
  expect(rowsIn(before)).toEqual(FRAMES.flat());

  await editor.button('Mirror left and right').click();
  await editor.draw([0, 5, 2, 5]);
  const after = before.replace(
    /('\.\.gggggggggg\.\.',\s+)'\.\.gggggggggg\.\.'/,
    "$1'kkkggggggggkkk'",
  );
  expect(after).not.toBe(before);
  expect(await editor.copyCode()).toBe(after);

  await editor.button('Undo').click();
  expect(await editor.copyCode()).toBe(before);
  await editor.button('Redo').click();
  await editor.reload();
  expect(await editor.copyCode()).toBe(after);
});

test('short rows and keys with no colour are reported by row', async ({ editor, page }) => {
  await editor.paste(
    `const P = { a: '#f00', b: '#0f0' };\nconst MOTH = [\n'abba',\n'aba',\n'abza',\n'abba',\n];`,
    'MOTH',
  );
  await expect(page.getByRole('alert')).toContainText(/row 2 is 3 wide/);
  await expect(page.getByRole('alert')).toContainText(/row 3.*z|z.*row 3/);
  await editor.expectRows('abba', 'aba.', 'abza', 'abba');
});

test('text with no sprite says what was looked for, and changes nothing', async ({
  editor,
  page,
}) => {
  await editor.pasteText('Remember to buy milk.');
  await expect(page.getByRole('alert')).toContainText(
    /No sprite was found.*text grids.*packed strings/,
  );
  await expect(editor.button('Undo')).toBeDisabled();
});

test('a paste into a text field stays there', async ({ editor, page }) => {
  await page.getByLabel('Hex colour').focus();
  await editor.pasteText('#123456');
  await expect(page.getByLabel('Hex colour')).toHaveValue('#123456');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('dropped files are read together, and a bad one stops no other', async ({ editor, page }) => {
  await editor.drop(
    {
      name: 'art.js',
      content: `import { INK } from './ink.js';\nexport const BUG = make(['.aa.', 'abba', '.aa.'], INK);`,
    },
    { name: 'ink.js', content: `export const INK = { a: '#102030', b: '#405060' };` },
    { name: 'empty.png', content: '' },
  );
  await expect(page.getByRole('alert')).toContainText('empty.png');
  await editor.expectRows('.aa.', 'abba', '.aa.');
  expect(await editor.colourAt(1, 1)).toBe('405060');
});

test('a frame leaves as an exact PNG, and comes back as a sprite', async ({ editor }) => {
  await editor.paste(
    `const DOT = { palette: { a: '#550055', b: '#01020380' }, frames: [['a.b', 'bba']] };`,
    'DOT',
  );
  const { name, content } = await editor.download(() =>
    editor.menu('File', 'Download frame as PNG'),
  );
  expect(name).toBe('DOT.png');
  expect(PNG.sync.read(content).data.toString('hex')).toBe(
    '550055ff0000000001020380' + '0102038001020380550055ff',
  );
  await editor.drop({ name: 'again.png', content });
  await expect(editor.code).toContainText(/again[^]*'#550055'[^]*'#01020380'/);
  await editor.expectRows('a.b', 'bba');
});
