import { expect, test } from 'vitest';
import { diffProjects } from './change.ts';
import { addArt, allArt, newProject } from './project.ts';
import { retype } from './retype.ts';
import { artOfRows } from './testing.ts';
import { toText } from './text.ts';

const project = addArt(newProject('p'), [artOfRows([['ab']]), artOfRows([['cb']])]);
const { id } = project.sprites[0];
const text = toText(allArt(project)[0]);

test('code that says the same changes nothing', () => {
  expect(diffProjects(project, retype(project, id, text))).toBeUndefined();
});

test('typed colours reach a shared palette by key, and take none from other sprites', () => {
  const palette = [
    { key: 'z', colour: '#111111' },
    { key: 'b', colour: '#222222' },
  ];
  const [typed, other] = allArt(
    retype(project, id, { ...text, palette, frames: [['zb'], ['bz']] }),
  ).map(toText);
  expect([typed.frames, other.frames]).toEqual([[['zb'], ['bz']], [['cb']]]);
  expect(other.palette.map(({ key, colour }) => key + colour)).toEqual([
    'a#aa0000',
    'b#222222',
    'c#0000cc',
    'z#111111',
  ]);
});
