import { exportCode } from '../../formats/code.ts';
import { writeProjectFile } from '../../formats/project-file.ts';
import type { Progress } from '../../model/progress.ts';
import type { ExportRequest } from '../exporting/request.ts';
import { lazy } from './lazy.ts';

async function exportFiles(request: ExportRequest, progress: Progress) {
  const { arts, frame, paletteFormat, variant } = request;
  switch (request.kind) {
    case 'png':
      return (await import('../../formats/export/indexed-png.ts')).exportPng(
        arts[0]!,
        frame,
        request,
      );
    case 'sheet':
      return (await import('../../formats/export/sheet.ts')).exportSheet(arts, request, progress);
    case 'gif':
      return (await import('../../formats/export/animated-gif.ts')).exportGif(
        arts[0]!,
        request,
        progress,
      );
    case 'palette':
      return (await import('../../formats/export/palette-text.ts')).exportPalette(
        arts[0]!,
        paletteFormat,
        variant,
      );
  }
}

export const EXPORT_TASKS = {
  exportCode,
  writeProjectFile,
  exportFiles,
  writeLink: lazy(async () => (await import('../../formats/link.ts')).writeLink),
  readLink: lazy(async () => (await import('../../formats/link.ts')).readLink),
  writeStagePage: lazy(async () => (await import('../../formats/stage-page.ts')).writeStagePage),
};
