import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { test as base } from './editor.ts';

/** A page with nothing but the built engine, under the name that games import. */
const BARE_PAGE = `<!doctype html>
  <script type="importmap">{ "imports": { "gridling/engine": "/dist/engine/index.js" } }</script>`;

/** `site` is the address of a static server for the repository. Its `/bare` is that page. */
export const test = base.extend<{ site: string }>({
  site: async ({ page }, provide) => {
    const files = sirv('.', { dev: true });
    const server = createServer((request, response) => {
      if (request.url === '/bare') response.setHeader('content-type', 'text/html').end(BARE_PAGE);
      else files(request, response);
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    await provide(`http://127.0.0.1:${server.address().port}`);
    await page.close();
    server.close();
  },
});
