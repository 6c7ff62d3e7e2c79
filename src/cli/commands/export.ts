import { mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { formatHex8, modeHsl, modeRgb, useMode as registerMode } from 'culori/fn';
import { parseHex } from '../../model/colour.ts';
import { Refusal } from '../../model/refusal.ts';
import type { Colour } from '../../model/types.ts';
import { type FormatName, formatFor, type FormatOptions } from '../export/formats.ts';
import { select, type Selection } from '../export/selection.ts';
import { attempt, isReadOnly, writeAtomically } from '../files/disk.ts';
import { pathFrom } from '../files/places.ts';
import { readInputs } from '../inputs.ts';
import { EXIT, type ExitCode, type Terminal, WrongCall } from '../terminal.ts';
import { counted } from '../wording.ts';

interface ExportOptions extends Selection, FormatOptions {
  readonly format: FormatName;
  readonly output?: string;
}

for (const mode of [modeRgb, modeHsl]) registerMode(mode);

function parseColour(text: string): Colour {
  const colour = parseHex(text) ?? parseHex(formatHex8(text.toLowerCase()) ?? '');
  if (!colour) throw new WrongCall(`${text} is not a colour. Write it like '#1f1b2e' or black.`);
  return colour;
}

/** The file that `-o` means: in a folder, one called `name`. */
function targetOf(output: string, name: string, cwd: string): string {
  const target = resolve(cwd, output);
  const isFolder =
    /[/\\]$/.test(output) || statSync(target, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? join(target, name.replace(/[/\\:]/g, '-')) : target;
}

function writeOutput(target: string, content: string | Uint8Array, inputs: ReadonlySet<string>) {
  const old = statSync(target, { throwIfNoEntry: false });
  // A pipe or a device is written to, never replaced.
  if (old && !old.isFile()) return writeFileSync(target, content);
  const real = old ? realpathSync.native(target) : target;
  if (old && [...inputs].some((input) => realpathSync.native(input) === real)) {
    throw new Refusal('It is one of the inputs.');
  }
  if (old && isReadOnly(real)) throw new Refusal('It is read-only.');
  mkdirSync(dirname(real), { recursive: true });
  writeAtomically(real, content);
}

export async function exportSprites(
  paths: readonly string[],
  options: ExportOptions,
  terminal: Terminal,
): Promise<ExitCode> {
  const { output } = options;
  const format = formatFor(options.format, options);
  const outline = options.outline === undefined ? undefined : parseColour(options.outline);
  const { files, realPaths, hasFailures } = await readInputs(paths, terminal);
  const project = select(files, { ...options, outline }, terminal.tell);
  const { content, extension, notes } = await format.write(project, options);
  for (const note of notes) terminal.tell(note);

  if (output === undefined || output === '-') terminal.write(content);
  else {
    const written = attempt(`Could not write ${output}`, () => {
      const target = targetOf(output, project.name + extension, terminal.cwd);
      writeOutput(target, content, realPaths);
      return pathFrom(terminal.cwd, target);
    });
    terminal.tell(`Wrote ${counted(project.sprites.length, 'sprite')} to ${written}.`);
  }
  return hasFailures ? EXIT.problems : EXIT.done;
}
