import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { paintFigure } from '../engine/figure.ts';
import { figuresFromProject } from '../engine/figure-loading.ts';
import { anchorsOf } from '../model/anchors.ts';
import { BUILT_IN_POSES } from '../model/built-in-poses.ts';
import { figureDataOf } from '../model/figure-data.ts';
import { addFigure, DEFAULT_FIGURE_LOOK as look } from '../model/figures.ts';
import { addArt, newProject } from '../model/project.ts';
import { artOfRows } from '../model/testing.ts';
import { writeFigureCode } from './figure-code.ts';
import { readLink, writeLink } from './link.ts';
import { readProjectFile } from './project-file-reader.ts';
import { writeProjectFile } from './project-file.ts';

const anchors = {
  neck: { x: 0, y: 1 },
  eyes: [
    { x: 1, y: 0 },
    { x: 2, y: 1 },
  ],
};
const head = artOfRows(
  [
    ['aab', 'aaa'],
    ['aaa', 'aab'],
  ],
  undefined,
  { anchors },
);
const elf = { id: 'elf', name: 'elf', head: 'moth', accessory: 'moth', look };
const file = writeProjectFile(addFigure(addArt(newProject('p'), [head]), elf));

test('the exported objects paint what the editor does', () => {
  const code = writeFigureCode(elf, BUILT_IN_POSES, [head]);
  const { ELF, POSES } = runInNewContext(`${code}; ({ ELF, POSES })`);
  for (const { name, frames } of BUILT_IN_POSES) {
    expect(POSES[name].frames.map((joints, frame) => paintFigure(ELF, joints, { frame }))).toEqual(
      frames.map((joints, frame) => paintFigure(figureDataOf(elf, [head]), joints, { frame })),
    );
  }
});

test('a game paints the same figure from the project file', () => {
  const { figures, poses } = figuresFromProject(JSON.parse(file));
  const [joints] = poses.idle.frames;
  expect(paintFigure(figures.elf, joints)).toEqual(paintFigure(figureDataOf(elf, [head]), joints));
});

test('a project file holds anchors, figures and poses, and a link holds anchors', () => {
  const { sprites, figures, poses } = readProjectFile(file);
  expect(anchorsOf(sprites[0])).toEqual(anchors);
  expect(figures).toEqual([{ ...elf, id: expect.any(String) }]);
  expect(poses).toEqual(BUILT_IN_POSES);
  expect(anchorsOf(readLink(writeLink(head)).sprite)).toEqual(anchors);
});

test('a figure that is past its limits is refused with the cause', () => {
  expect(() => readProjectFile(file.replace('"leg": 8', '"leg": 8000'))).toThrow(
    'figures.0.look.leg',
  );
});
