import { exportCode } from '../../formats/code.ts';
import type { Exported } from '../../formats/export/exported.ts';
import { type CodeOptions, DEFAULT_CODE_OPTIONS } from '../../formats/options.ts';
import { allArt } from '../../model/project.ts';
import type { Project } from '../../model/types.ts';

export function writeCode(project: Project, options: Partial<CodeOptions>): Exported {
  const exported = exportCode(allArt(project), { ...DEFAULT_CODE_OPTIONS, ...options });
  const file = { name: project.name, extension: `.${exported.extension}`, content: exported.text };
  return { files: [file], notes: exported.notes };
}
