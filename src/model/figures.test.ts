import { expect, test } from 'vitest';
import { skeleton, turned } from '../engine/figure-joints.ts';
import { EMPTY_SCENE, newRole } from '../stage/scene.ts';
import { poseCycle } from '../stage/pose-cycle.ts';
import { appearanceOf, render } from './appearance.ts';
import { bakePose } from './bake-pose.ts';
import { BUILT_IN_POSES } from './built-in-poses.ts';
import { diffProjects, restore } from './change.ts';
import { figureDataOf } from './figure-data.ts';
import { addFigure, DEFAULT_FIGURE_LOOK as look, renameFigure } from './figures.ts';
import { addPose, aimJoint, renamePose } from './poses.ts';
import { addArt, allArt, deleteSprite, newProject, renameSprite } from './project.ts';
import { frameGrids } from './sprite.ts';
import { artOfRows } from './testing.ts';

const head = artOfRows([['aaaa', 'abab', 'aaaa']]);
const elf = { id: 'elf', name: 'elf', head: 'moth', item: 'moth', look };
const project = addFigure(addArt(newProject('p'), [head]), elf);

test.each([
  ['shoulder', {}, { x: 9, y: -5 }, 90],
  ['elbow', { shoulder: 90 }, { x: 1, y: -9 }, 90],
  ['knee', { hip: 90 }, { x: 3, y: 9 }, -90],
  ['lean', {}, { x: -5, y: -5 }, -45],
  ['item', {}, { x: -2, y: -9 }, 90],
])('dragging aims the %s', (joint, joints, target, degrees) => {
  expect(aimJoint(look, joints, joint, target)).toEqual({ ...joints, [joint]: degrees });
});

test('a drag on a fallen figure is aimed as it is shown', () => {
  const aimed = aimJoint(look, { turn: -90 }, 'hip', { x: 0, y: -9 });
  expect(turned(skeleton(look, aimed).hip[1], -90)).toEqual({ x: 0, y: -3 });
});

test.each(BUILT_IN_POSES)('baked, $name shows as it does live', (pose) => {
  const figure = figureDataOf(elf, allArt(project));
  const art = bakePose('elf', figure, pose);
  const shown = frameGrids(art.sprite).map((grid) => render(grid, appearanceOf(art)));
  expect(shown).toEqual(poseCycle(figure, pose).frames);
});

test('deleting a sprite takes it off a figure, and undo puts it back', () => {
  const after = deleteSprite(project, head.sprite.id);
  expect(after.figures).toEqual([{ id: 'elf', name: 'elf', look }]);
  expect(restore(after, diffProjects(project, after), 'before')).toEqual(project);
});

test('figures follow a renamed sprite, and the stage a renamed figure or pose', () => {
  expect(renameSprite(project, head.sprite.id, 'bug').figures).toEqual([
    { ...elf, head: 'bug', item: 'bug' },
  ]);
  const scene = { ...EMPTY_SCENE, cast: [newRole('elf', { clip: 'wave' })] };
  const staged = addPose({ ...project, scene }, { name: 'wave', fps: 4, frames: [{}] });
  const renamed = renameFigure(renamePose(staged, 'wave', 'salute'), elf, 'imp');
  expect(renamed.scene.cast).toEqual([newRole('imp', { clip: 'salute' })]);
});

test('a sprite and a figure never share a name', () => {
  expect(() => renameSprite(project, head.sprite.id, 'elf')).toThrow('already a figure called elf');
  expect(() => renameFigure(project, elf, 'moth')).toThrow('already a sprite called moth');
  const added = addArt(project, [artOfRows([['a']], undefined, { name: 'elf' })]);
  expect(added.sprites[1].name).toBe('elf2');
});
