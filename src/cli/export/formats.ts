import type { Exported } from '../../formats/export/exported.ts';
import type { PaletteFormat } from '../../formats/export/palette-text.ts';
import type { CodeOptions } from '../../formats/options.ts';
import type { Project } from '../../model/types.ts';
import { WrongCall } from '../terminal.ts';
import type { Destination } from './destination.ts';

/** The options that only some formats take. */
export interface FormatOptions {
  readonly outline?: string;
  readonly standalone?: boolean;
  readonly scale?: number;
  readonly flash?: boolean;
  readonly clip?: string;
  readonly roadroller?: boolean;
  readonly with?: string;
}

interface Call extends FormatOptions {
  readonly output?: string;
  readonly frame?: number;
}

/** A call whose `outline` is now hex, and whose output has been looked up. */
export interface Job extends Call {
  readonly destination: Destination;
  readonly cwd: string;
}

interface ExportFormat {
  readonly takes: readonly (keyof FormatOptions)[];
  /** Whether it can give several files. */
  readonly several?: boolean;
  /** Throws a WrongCall for options that it takes, but not together. */
  check?(call: Call): void;
  /** Imports its writer when called, since this table is loaded for every `--help`. */
  write(project: Project, job: Job): Promise<Exported>;
}

function languageOf({ output = '' }: Call): CodeOptions['language'] {
  if (/\.([cm]?ts|tsx)$/i.test(output)) return 'ts';
  return /\.json$/i.test(output) ? 'json' : 'js';
}

function code(format: CodeOptions['format'], takes: ExportFormat['takes']): ExportFormat {
  return {
    takes,
    check(call) {
      if (call.standalone && languageOf(call) === 'json') {
        throw new WrongCall('--standalone adds code, which a .json file cannot hold.');
      }
      if (call.standalone && call.outline !== undefined && format === 'grid') {
        throw new WrongCall('A standalone grid draws no outline. Use --format game.');
      }
    },
    async write(project, call) {
      const { writeCode } = await import('./code.ts');
      return writeCode(project, {
        format,
        language: languageOf(call),
        standalone: !!call.standalone,
      });
    },
  };
}

const PICTURE_OPTIONS = ['outline', 'scale', 'flash'] as const;

const pictures = () => import('./pictures.ts');

const palette = (format: PaletteFormat): ExportFormat => ({
  takes: [],
  several: true,
  write: async (project, job) => (await pictures()).writePalettes(project, job, format),
});

export const EXPORT_FORMATS = {
  grid: code('grid', ['outline', 'standalone']),
  xem: code('xem', ['standalone']),
  game: code('game', ['outline', 'standalone']),
  smallest: {
    takes: ['standalone', 'roadroller', 'with'],
    check(call) {
      if (languageOf(call) !== 'js')
        throw new WrongCall('The smallest script is plain JavaScript.');
    },
    write: async (project, job) => (await import('./smallest.ts')).writeSmallest(project, job),
  },
  project: {
    takes: ['outline'],
    async write(project) {
      const { PROJECT_EXTENSION, writeProjectFile } = await import('../../formats/project-file.ts');
      const content = writeProjectFile(project);
      return { files: [{ name: project.name, extension: PROJECT_EXTENSION, content }], notes: [] };
    },
  },
  png: {
    takes: PICTURE_OPTIONS,
    several: true,
    write: async (project, job) => (await pictures()).writePngs(project, job),
  },
  sheet: {
    takes: PICTURE_OPTIONS,
    several: true,
    check({ output = '-' }) {
      if (output === '-')
        throw new WrongCall('A sheet is two files, a PNG and its JSON, so it needs -o.');
    },
    write: async (project, job) => (await pictures()).writeSheet(project, job),
  },
  gif: {
    takes: [...PICTURE_OPTIONS, 'clip'],
    several: true,
    check({ clip, frame }) {
      if (clip !== undefined && frame !== undefined)
        throw new WrongCall('Give --clip or --frame, not both.');
    },
    write: async (project, job) => (await pictures()).writeGifs(project, job),
  },
  stage: {
    takes: ['outline'],
    write: async (project) => (await import('./stage.ts')).writeStage(project),
  },
  gpl: palette('gpl'),
  hex: palette('hex'),
  palette: palette('js'),
} satisfies Record<string, ExportFormat>;

export type FormatName = keyof typeof EXPORT_FORMATS;

const ROWS: [string, ExportFormat][] = Object.entries(EXPORT_FORMATS);

export const formatsWith = (option: keyof FormatOptions): string =>
  ROWS.flatMap(([name, { takes }]) => (takes.includes(option) ? [name] : [])).join(', ');

/** The format's row, unless the call has an option that the format would ignore. */
export function formatFor(name: FormatName, call: Call): ExportFormat {
  const format: ExportFormat = EXPORT_FORMATS[name];
  const stray = ROWS.flatMap(([, { takes }]) => takes).find(
    (option) => call[option] !== undefined && !format.takes.includes(option),
  );
  if (stray) {
    throw new WrongCall(`--${stray} does not apply to ${name}, only to ${formatsWith(stray)}.`);
  }
  format.check?.(call);
  return format;
}
