import { create } from 'zustand';
import type { Colour } from '../../model/types.ts';
import { artsToExport, frameRequest } from '../actions/exporting.ts';
import { type Current, projectOf } from '../state/current.ts';
import type { ExportRequest } from './request.ts';

interface Settings extends Pick<ExportRequest, 'kind' | 'paletteFormat'> {
  readonly wholeProject: boolean;
  readonly scale: number;
  readonly outlined: boolean;
  readonly flash: boolean;
}

/** What the dialog remembers until the page is closed. */
export const useSettings = create<Settings>(() => ({
  kind: 'png',
  paletteFormat: 'gpl',
  wholeProject: false,
  scale: 1,
  outlined: false,
  flash: false,
}));

/** The choices that belong to one sprite, and so start afresh each time. */
export interface Subject {
  readonly frame: number;
  readonly variant?: string;
  readonly clip?: number;
  /** The outline's colour, if not that of the look. */
  readonly ink?: Colour;
}

export function inkOf({ sprite }: Current, { ink, variant }: Subject): Colour {
  const look = sprite.variants.find(({ name }) => name === variant)?.look;
  return ink ?? look?.outline ?? sprite.look.outline ?? '#000000';
}

export function requestFor(at: Current, settings: Settings, subject: Subject): ExportRequest {
  const { kind, paletteFormat, scale, flash } = settings;
  const project = projectOf(at.spriteId);
  const wholeProject = settings.wholeProject && kind === 'sheet';
  return {
    ...frameRequest(at),
    ...(wholeProject && { name: project.name, arts: artsToExport(project, at.spriteId, true) }),
    kind,
    paletteFormat,
    scale,
    flash,
    outline: settings.outlined ? inkOf(at, subject) : undefined,
    variant: subject.variant,
    frame: Math.min(subject.frame, at.sprite.frames.length - 1),
    clip: at.sprite.clips[subject.clip ?? -1],
  };
}
