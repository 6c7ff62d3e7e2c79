import { expect, it } from 'vitest';
import { gifOf, gradient, pngOf, pngOfRows } from '../formats/import/testing.ts';
import { GAME, gameWith } from './testing.ts';

it('lists an animation and a palette', async () => {
  const { gridling, listed } = gameWith({
    'a.gif': gifOf(2, 1, [
      { row: 'rg', delay: 25 },
      { row: 'gr', delay: 25 },
    ]),
    'a.hex': '000000\n550055\n',
  });
  expect((await gridling('list', 'a.gif')).stdout).toContain('2×1  2 frames at 4 fps');
  const [{ palette }] = await listed('a.hex');
  expect(palette).toEqual({ a: '#000000', b: '#550055' });
});

it('says when a repeated colour moves the later entries of a palette', async () => {
  const { gridling } = gameWith({
    'twice.hex': '550055\n550055\nffffff\n',
    'padded.hex': '000000\nffffff\n000000\n000000\n',
  });
  expect((await gridling('list', 'twice.hex')).stderr).toMatch(/twice\.hex.*repeats.*#550055/);
  expect((await gridling('list', 'padded.hex')).stderr).toBe('');
});

it('refuses more than 255 colours unless told how many to keep', async () => {
  const { gridling, listed } = gameWith({ 'rich.png': pngOf(300, gradient(300)) });
  const refused = await gridling('list', 'rich.png');
  expect([refused.code, refused.stderr]).toEqual([
    1,
    expect.stringMatching(/rich\.png.*300 colours.*--colours N/),
  ]);
  const [{ palette }] = await listed('rich.png', '--colours', '4');
  expect(Object.keys(palette)).toHaveLength(4);
});

it('maps an image onto the keys of a game with --colours', async () => {
  const { gridling, read } = gameWith({
    'art.js':
      "export const dot = { palette: { x: '#d02020', y: '#1010c0' }, rows: ['xxx', 'x.y'] };",
    'new.png': pngOfRows('b.r', 'rrb'),
  });
  const call = ['update', 'art.js', '--id', 'dot', '--from', 'new.png'];
  expect((await gridling(...call)).code).toBe(1);
  expect((await gridling(...call, '--colours', '255')).code).toBe(0);
  expect(read('art.js')).toContain("['y.x', 'xxy']");
});

it('serves a named image only for reading, and only with the token', async () => {
  const image = pngOfRows('rg');
  const client = await gameWith({ ...GAME, 'a.png': image, 'b.png': image }).serve('a.png', 'src');
  const { text } = await client.send('GET', `/api/documents${client.url.search}`);
  expect(JSON.parse(text)).toEqual([
    { path: 'a.png', base64: Buffer.from(image).toString('base64') },
  ]);
  expect((await client.send('GET', '/api/documents')).status).toBe(403);
  expect((await client.put('/api/file', { path: 'a.png', base: '', text: 'x' })).status).toBe(403);
});
