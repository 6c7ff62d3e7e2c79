import { useSyncExternalStore } from 'react';
import type { Size } from '../../engine/grid.ts';
import { type Appearance, appearanceOf } from '../../model/appearance.ts';
import { isOpaque } from '../../model/colour.ts';
import { artOf } from '../../model/project.ts';
import type { Art, Palette, Project } from '../../model/types.ts';
import type { Symmetry } from '../../paint/symmetry.ts';
import { useDocument } from './document.ts';
import { usePreferences } from './preferences.ts';
import { type ChosenColour, type Focus, useView, type View } from './view.ts';

/** The view resolved against the document: every part of it exists. */
export interface Current extends Art, Focus {
  readonly spriteId: string;
  readonly appearance: Appearance;
  /** The palette indices on the first and second button. */
  readonly colours: readonly [number, number];
}

function indexOf({ entries }: Palette, chosen: ChosenColour): number {
  if (chosen === null) return 0;
  const byKey = entries.findIndex(({ key }) => key === chosen?.key) + 1;
  const byIndex = chosen ? Math.min(chosen.index, entries.length) : 0;
  const firstOpaque = entries.findIndex(({ colour }) => isOpaque(colour)) + 1;
  return byKey || byIndex || firstOpaque || Math.min(1, entries.length);
}

function resolve(project: Project, focus: Focus, colours: View['colours']): Current | undefined {
  const art = artOf(project, focus.spriteId ?? '') ?? artOf(project, project.sprites[0]?.id ?? '');
  if (!art) return undefined;
  const { sprite, palette } = art;
  const variant = sprite.variants[focus.variant ?? -1];
  return {
    ...art,
    spriteId: sprite.id,
    frame: Math.min(focus.frame, sprite.frames.length - 1),
    layer: Math.min(focus.layer, sprite.layers.length - 1),
    variant: variant && focus.variant,
    appearance: appearanceOf(art, variant),
    colours: [indexOf(palette, colours[0]), indexOf(palette, colours[1])],
  };
}

let last: { inputs: Parameters<typeof resolve>; value?: Current } | undefined;

/** The sprite on the canvas as it is shown, draft included. Undefined in an empty project. */
export function current(): Current | undefined {
  const { draft, project } = useDocument.getState();
  const { focus, colours } = useView.getState();
  const inputs: Parameters<typeof resolve> = [draft ?? project, focus, colours];
  if (!last?.inputs.every((input, at) => input === inputs[at])) {
    last = { inputs, value: resolve(...inputs) };
  }
  return last.value;
}

export function symmetryFor({ width, height }: Size, { x, y }: View['mirror']): Symmetry {
  const axis = (length: number, offset: number) =>
    Math.max(0, Math.min(2 * length - 2, length - 1 + offset));
  return {
    x: x.on ? axis(width, x.offset) : undefined,
    y: y.on ? axis(height, y.offset) : undefined,
  };
}

export function subscribeToEditor(listener: () => void): () => void {
  const stops = [useDocument, useView, usePreferences].map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** Follows anything derived from the document, view and preferences. It must be stable between changes. */
export const useDerived = <T>(derive: () => T): T =>
  useSyncExternalStore(subscribeToEditor, derive);

export const useCurrent = (): Current | undefined => useDerived(current);
