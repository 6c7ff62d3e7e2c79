import { formatHex8, modeHsl, modeRgb, useMode as registerMode } from 'culori/fn';
import { parseHex } from '../../model/colour.ts';
import type { Colour } from '../../model/types.ts';
import { destinationOf, writeFiles } from '../export/destination.ts';
import { type FormatName, formatFor, type FormatOptions } from '../export/formats.ts';
import { select, type Selection } from '../export/selection.ts';
import { readInputs } from '../inputs.ts';
import { EXIT, type ExitCode, type Terminal, WrongCall } from '../terminal.ts';
import { counted, someOf } from '../wording.ts';

interface ExportOptions extends Selection, FormatOptions {
  readonly format: FormatName;
  readonly output?: string;
  readonly colours?: number;
}

for (const mode of [modeRgb, modeHsl]) registerMode(mode);

function parseColour(text: string): Colour {
  const colour = parseHex(text) ?? parseHex(formatHex8(text.toLowerCase()) ?? '');
  if (!colour) throw new WrongCall(`${text} is not a colour. Write it like '#1f1b2e' or black.`);
  return colour;
}

export async function exportSprites(
  paths: readonly string[],
  options: ExportOptions,
  terminal: Terminal,
): Promise<ExitCode> {
  const format = formatFor(options.format, options);
  const outline = options.outline === undefined ? undefined : parseColour(options.outline);
  const { files, realPaths, hasFailures } = await readInputs(paths, terminal, options);
  const project = select(files, { ...options, outline }, terminal.tell);
  const destination = destinationOf(options.output, terminal.cwd, format.several);
  const exported = await format.write(project, {
    ...options,
    outline,
    destination,
    cwd: terminal.cwd,
  });
  for (const note of exported.notes) terminal.tell(note);

  if (destination) {
    const written = writeFiles(exported.files, destination, realPaths, terminal.cwd);
    terminal.tell(`Wrote ${counted(project.sprites.length, 'sprite')} to ${someOf(written)}.`);
  } else terminal.write(exported.files[0]!.content);
  return hasFailures ? EXIT.problems : EXIT.done;
}
