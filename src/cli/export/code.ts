import { exportCode } from '../../formats/code.ts';
import { type CodeOptions, DEFAULT_CODE_OPTIONS } from '../../formats/options.ts';
import { allArt } from '../../model/project.ts';
import type { Project } from '../../model/types.ts';

export function writeCode(project: Project, options: Partial<CodeOptions>) {
  const exported = exportCode(allArt(project), { ...DEFAULT_CODE_OPTIONS, ...options });
  return { content: exported.text, extension: `.${exported.extension}`, notes: exported.notes };
}
