import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { Refusal } from '../model/refusal.ts';
import { arbitraryArt } from '../model/testing.ts';
import { arbitraryLayout, exported, run, slime } from './testing.ts';

it('refuses to export nothing', () => {
  expect(() => exported([])).toThrow(Refusal);
});

it('gives the grids alone when game-ready code is asked for as JSON', () => {
  const arts = [slime([['g']])];
  const { text, extension, notes } = exported(arts, { format: 'game', language: 'json' });
  expect(text).toBe(exported(arts, { language: 'json' }).text);
  expect(extension).toBe('json');
  expect(notes[0]).toMatch(/^JSON holds the grids alone/);
});

it('keeps constants distinct among 2,000 sprites of one name and 500 frames of one sprite', () => {
  const crowd = Array.from({ length: 2000 }, () => slime([['g']]));
  const long = slime(Array.from({ length: 500 }, () => ['g', 'k']));
  const options = { constants: true, sharedRows: true, standalone: true };
  expect(run(exported([...crowd, long], options).text)('ALL_FRAMES.length')).toBe(2500);
});

it('writes TypeScript that passes a strict check', () => {
  const folder = mkdtempSync(join(tmpdir(), 'gridling-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const exports = fc.record({
    arts: fc.array(arbitraryArt({ maxColours: 7 }), { minLength: 1, maxLength: 3 }),
    layout: arbitraryLayout,
    format: fc.constantFrom('grid', 'xem', 'game', 'game'),
    standalone: fc.boolean(),
    strict: fc.boolean(),
  });
  fc.sample(exports, 120).forEach(({ arts, layout, ...options }, at) => {
    const { text } = exported(arts, { ...layout, ...options, language: 'ts' });
    writeFileSync(join(folder, `art${at}.ts`), text);
  });
  const compilerOptions = { strict: true, noEmit: true, target: 'ES2020', types: [] };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));

  const tsc = resolve('node_modules/typescript/bin/tsc');
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', folder], { encoding: 'utf8' });
  expect({ stdout, status }).toEqual({ stdout: '', status: 0 });
});
