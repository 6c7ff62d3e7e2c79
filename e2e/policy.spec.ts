import { test as bare } from '@playwright/test';
import { expect } from './editor.ts';
import { test } from './game.ts';

const policyOf = (page) =>
  page.locator('meta[http-equiv="Content-Security-Policy"]').getAttribute('content');

// The shared fixture would fail on these violations, as it does on any in the other tests.
bare('the page refuses inline code, eval and other origins', async ({ page, baseURL }) => {
  await page.goto('./');
  expect(await policyOf(page)).not.toMatch(/'unsafe-|\*|https?:|data:/);
  await page.evaluate(
    (elsewhere) => {
      window.blocked = [];
      addEventListener('securitypolicyviolation', (event) =>
        window.blocked.push(event.effectiveDirective),
      );
      const add = (tag, textContent) =>
        document.head.append(Object.assign(document.createElement(tag), { textContent }));
      add('script', 'window.ran = true');
      add('style', 'body { display: none }');
      setTimeout('window.ran = true');
      fetch(elsewhere).catch(() => undefined);
    },
    baseURL.replace('localhost', '127.0.0.1'),
  );
  await expect
    .poll(() => page.evaluate(() => window.blocked.toSorted()))
    .toEqual(['connect-src', 'script-src', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test('the libraries’ own styles apply, on an iPhone too', async ({ editor, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'userAgentData', { value: undefined });
    Object.defineProperty(navigator, 'platform', { value: 'iPhone' });
    Object.defineProperty(navigator, 'userAgent', { value: 'iPhone AppleWebKit Safari' });
  });
  await editor.open();
  await editor.code.hover();
  await expect(page.locator('.cm-scroller')).toHaveCSS('display', 'flex');
  await editor.press('Control+e');
  await expect(page.getByRole('dialog')).toBeVisible();
  const applied = () => [...document.querySelectorAll('style')].map(({ sheet }) => sheet !== null);
  await expect.poll(() => page.evaluate(applied)).toEqual([true, true]);
});

test('the command sends the policy, and it lets a worker compile Roadroller’s model', async ({
  editor,
  page,
  game,
}) => {
  const started = page.waitForEvent('worker');
  await game.open(editor);
  const worker = await started;
  const response = await page.request.get(worker.url());
  expect(response.headers()['content-security-policy']).toBe(
    `${await policyOf(page)}; frame-ancestors 'none'`,
  );
  const compiles = async () =>
    (await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]))).constructor.name;
  expect(await worker.evaluate(compiles)).toBe('Module');
});

test('Roadroller measures under the policy that the command sends', async ({
  editor,
  page,
  game,
}) => {
  test.slow();
  await game.open(editor);
  await editor.menu('View', 'Size…');
  await page.getByRole('radio', { name: 'Roadroller' }).check();
  await expect(page.getByRole('columnheader', { name: 'Roadroller' })).toBeVisible({
    timeout: 240_000,
  });
});
