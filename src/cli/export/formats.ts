import type { CodeOptions } from '../../formats/options.ts';
import type { Project } from '../../model/types.ts';
import { WrongCall } from '../terminal.ts';

/** The options that only some formats take. */
export interface FormatOptions {
  readonly outline?: string;
  readonly standalone?: boolean;
}

interface Call extends FormatOptions {
  readonly output?: string;
}

interface Exported {
  readonly content: string | Uint8Array;
  /** With its dot, for a file that is named after the project. */
  readonly extension: string;
  readonly notes: readonly string[];
}

interface ExportFormat {
  readonly takes: readonly (keyof FormatOptions)[];
  /** Throws a WrongCall for options that it takes, but not together. */
  check?(call: Call): void;
  /** Imports its writer when called, since this table is loaded for every `--help`. */
  write(project: Project, call: Call): Promise<Exported>;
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

export const EXPORT_FORMATS = {
  grid: code('grid', ['outline', 'standalone']),
  xem: code('xem', ['standalone']),
  game: code('game', ['outline', 'standalone']),
  project: {
    takes: ['outline'],
    async write(project) {
      const { PROJECT_EXTENSION, writeProjectFile } = await import('../../formats/project-file.ts');
      return { content: writeProjectFile(project), extension: PROJECT_EXTENSION, notes: [] };
    },
  },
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
