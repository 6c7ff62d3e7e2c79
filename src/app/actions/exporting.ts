import { exportCode } from '../../formats/code.ts';
import { PROJECT_EXTENSION } from '../../formats/project-file.ts';
import { render } from '../../model/appearance.ts';
import { allArt, artOf } from '../../model/project.ts';
import { frameGrid } from '../../model/sprite.ts';
import type { Art, Project } from '../../model/types.ts';
import type { Current } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { notify } from '../state/notices.ts';
import { usePreferences } from '../state/preferences.ts';
import { inWorker } from '../workers/jobs.ts';

/** Past this many cells, code is written on request in the worker, not after every gesture. */
const MOST_LIVE_CELLS = 65_536;

export const isLarge = (arts: readonly Art[]): boolean =>
  arts.reduce((sum, { sprite }) => sum + sprite.width * sprite.height * sprite.frames.length, 0) >
  MOST_LIVE_CELLS;

export function artsToExport(project: Project, spriteId: string, wholeProject: boolean): Art[] {
  const art = artOf(project, spriteId);
  return wholeProject || !art ? allArt(project) : [art];
}

function download(content: BlobPart, name: string, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  link.download = (name.replace(/[^\p{L}\p{N}_ -]+/gu, '_').trim() || 'sprite') + extension;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function chosenExport({ spriteId, sprite }: Current) {
  const { project } = useDocument.getState();
  const { code: options, wholeProject } = usePreferences.getState();
  const arts = artsToExport(project, spriteId, wholeProject);
  return { arts, options, name: wholeProject ? project.name : sprite.name };
}

export async function copyCode(at: Current): Promise<void> {
  const { arts, options, name } = chosenExport(at);
  if (isLarge(arts)) {
    // The clipboard is claimed during the click, and filled when the worker is done.
    const written = inWorker((jobs) => jobs.exportCode(arts, options));
    const blob = written.then(({ text }) => new Blob([text], { type: 'text/plain' }));
    await Promise.all([
      blob,
      navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]),
    ]);
  } else {
    await navigator.clipboard.writeText(exportCode(arts, options).text);
  }
  notify(`Copied the code for ${name}.`);
}

export async function downloadCode(at: Current): Promise<void> {
  const { arts, options, name } = chosenExport(at);
  const { text, extension } = await inWorker((jobs) => jobs.exportCode(arts, options));
  download(text, name, `.${extension}`);
}

/** The frame's own pixels in the colours that are shown, with no outline. */
export async function downloadFrame({ sprite, frame, appearance }: Current): Promise<void> {
  const plain = { ...appearance, look: { ...appearance.look, outline: null } };
  const bitmap = render(frameGrid(sprite, frame), plain);
  const name = sprite.frames.length > 1 ? `${sprite.name}-${frame + 1}` : sprite.name;
  download(await inWorker((jobs) => jobs.encodePng(bitmap)), name, '.png');
}

export async function downloadProject(): Promise<void> {
  const { project } = useDocument.getState();
  download(
    await inWorker((jobs) => jobs.writeProjectFile(project)),
    project.name,
    PROJECT_EXTENSION,
  );
}
