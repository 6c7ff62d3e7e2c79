// What was stored in format version 1 opens whole. The fixtures are never rewritten.
import { readFileSync } from 'node:fs';
import { expect, test } from './editor.ts';
import { writeRecords } from './records.ts';

const FILE = readFileSync('e2e/fixtures/version-1.gridling.json', 'utf8');

async function expectWhole(editor) {
  const { content } = await editor.download(() => editor.menu('File', 'Save project file'));
  const { version: _version, name: _name, ...everything } = JSON.parse(FILE);
  expect(JSON.parse(content)).toMatchObject(everything);
}

test('a version 1 project file opens', async ({ editor, page }) => {
  await editor.drop({ name: 'old.gridling.json', content: FILE });
  await expect(page.getByText(/^Opened/)).toBeVisible();
  await expectWhole(editor);
});

test('version 1 stored records open', async ({ editor, page }) => {
  await writeRecords(page, JSON.parse(readFileSync('e2e/fixtures/version-1.records.json', 'utf8')));
  await editor.open();
  await expectWhole(editor);
});
