import { expect, test } from 'vitest';
import { ART, gameWith } from '../testing.ts';
import { MOST_BODY_BYTES } from './http.ts';

const SAVE = { path: 'src/art.js', base: ART, text: 'changed' };

test('prints a loopback URL with a new token each time', async () => {
  const game = gameWith();
  const { stdout, code } = await game.gridling('--port', '0', '--no-open');
  expect(code).toBe(0);
  expect(stdout).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?token=[\w-]{32}\n$/);
  expect((await game.serve()).url.search).not.toBe(new URL(stdout).search);
});

test.each(['GET /api/files', 'GET /api/kept', 'GET /api/events', 'PUT /api/file', 'PUT /api/kept'])(
  '%s needs the token',
  async (route) => {
    const game = gameWith();
    const server = await game.serve();
    const [method, path] = route.split(' ');
    const body = method === 'PUT' ? JSON.stringify({ ...SAVE, kept: 1 }) : '';
    for (const query of ['', '?token=', `?token=${'x'.repeat(32)}`, `${server.url.search}x`]) {
      const { status, text } = await server.send(method, path + query, body);
      expect([status, text]).toEqual([403, expect.stringContaining('Open the URL')]);
    }
    expect(game.read('src/art.js')).toBe(ART);
  },
);

test('refuses another Host or Origin, even with the token', async () => {
  const game = gameWith();
  const server = await game.serve();
  const foreign = [
    { host: `other.test:${server.url.port}` },
    { origin: 'http://other.test' },
    { origin: 'http://127.0.0.1' },
    { origin: 'null' },
  ];
  for (const headers of foreign) {
    expect((await server.put('/api/file', SAVE, headers)).status).toBe(403);
    expect((await server.send('GET', '/', '', headers)).status).toBe(403);
  }
  expect(game.read('src/art.js')).toBe(ART);
  expect((await server.put('/api/file', SAVE, { origin: server.url.origin })).status).toBe(200);
});

test('serves the editor uncached and without a referrer, and nothing beside it', async () => {
  const game = gameWith();
  const server = await game.serve();
  expect((await server.send('GET', '/')).headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'content-security-policy': expect.stringMatching(
      /^default-src 'none';.* frame-ancestors 'none'$/,
    ),
  });
  game.write('../editor/index.html', 'rebuilt');
  expect((await server.send('GET', '/')).text).toBe('rebuilt');
  for (const path of ['/src/art.js', '/../game/src/art.js', '/..%2fgame/src/art.js']) {
    expect((await server.send('GET', path)).status).toBe(404);
  }
});

test('refuses bodies that are too large or malformed, and carries on', async () => {
  const server = await gameWith().serve();
  const route = `/api/file${server.url.search}`;
  expect((await server.send('PUT', route, ' '.repeat(MOST_BODY_BYTES + 1))).status).toBe(413);
  expect((await server.send('PUT', route, '{')).status).toBe(400);
  expect((await server.put('/api/file', { path: 'src/art.js' })).status).toBe(400);
  expect((await server.put('/api/file', SAVE)).status).toBe(200);
});

test('a busy port is an error when it was asked for, and a note when it was not', async () => {
  const game = gameWith();
  const first = await game.gridling('--no-open');
  const { port } = new URL(first.stdout);
  const second = await game.gridling('--no-open');
  expect(second.stderr).toContain(`is busy, so Gridling is on ${new URL(second.stdout).port}.`);
  expect(await game.gridling('--port', port, '--no-open')).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining(`Could not use port ${port}. Address already in use.`),
  });
});
