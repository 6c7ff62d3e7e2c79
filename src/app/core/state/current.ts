import { useSyncExternalStore } from 'react';
import type { Size } from '../../../engine/grid.ts';
import { type Appearance, appearanceOf } from '../../../model/appearance.ts';
import { isOpaque } from '../../../model/colour.ts';
import { sameData, sameItems } from '../../../model/lists.ts';
import { followEntry } from '../../../model/palette.ts';
import { artOf } from '../../../model/project.ts';
import type { Art, Palette, Project, Sprite, Variant } from '../../../model/types.ts';
import type { Symmetry } from '../../../paint/symmetry.ts';
import type { EditKind } from '../../../source/origin.ts';
import type { Link } from '../../../workspace/files.ts';
import type { Linked } from '../../../workspace/store.ts';
import { type Document, useDocument } from './document.ts';
import { subscribeToEditor } from './listening.ts';
import { linkedProject, useLinked } from './linked.ts';
import { recallMirror } from './mirrors.ts';
import { type ChosenColour, type Focus, useView, type View } from './view.ts';

/** The view resolved against the document: every part of it exists. */
export interface Current extends Art, Focus {
  readonly spriteId: string;
  /** Present when the sprite is being edited in its source. */
  readonly link?: Link;
  /** A layer that was last moved as a whole, which still knows its pixels beyond the edge. */
  readonly drift?: Focus['selection'];
  readonly appearance: Appearance;
  /** The palette indices on the first and second button. */
  readonly colours: readonly [number, number];
}

/** The parts of that which a stroke leaves alone. */
export interface Setup extends Omit<Current, 'sprite' | 'selection' | 'drift'> {
  readonly sprite: Omit<Sprite, 'cels'>;
}

function indexOf({ entries }: Palette, chosen: ChosenColour): number {
  if (chosen === null) return 0;
  const byKey = entries.findIndex(({ key }) => key === chosen?.key) + 1;
  const byIndex = chosen ? Math.min(chosen.index, entries.length) : 0;
  const firstOpaque = entries.findIndex(({ colour }) => isOpaque(colour)) + 1;
  return byKey || byIndex || firstOpaque || Math.min(1, entries.length);
}

type Projects = Pick<Document, 'project' | 'draft'>;

/** The project that a sprite is in: the user's own, or the one made of linked files. */
export function projectOf(spriteId: string): Project {
  const isLinked = useLinked.getState().sprites.has(spriteId);
  return isLinked ? linkedProject() : useDocument.getState().project;
}

/** The user's project with any draft of it. */
export const shownProject = ({ project, draft }: Projects = useDocument.getState()): Project =>
  draft?.id === project.id ? draft : project;

export const shownArt = (
  spriteId: string,
  { project, draft }: Projects = useDocument.getState(),
  linked: Linked = useLinked.getState(),
): Art | undefined =>
  (draft && artOf(draft, spriteId)) ??
  artOf(project, spriteId) ??
  artOf(linkedProject(linked), spriteId);

function resolve(
  projects: Projects,
  linked: Linked,
  { focus, colours }: View,
): Current | undefined {
  const first = projects.project.sprites[0] ?? linkedProject(linked).sprites[0];
  const art =
    shownArt(focus.spriteId ?? '', projects, linked) ?? shownArt(first?.id ?? '', projects, linked);
  if (!art) return undefined;
  const { sprite, palette } = art;
  const held = sprite.id === (focus.spriteId ?? sprite.id) ? focus.selection : undefined;
  const variant = sprite.variants[focus.variant ?? -1];
  return {
    ...art,
    spriteId: sprite.id,
    frame: Math.min(focus.frame, sprite.frames.length - 1),
    otherFrames: focus.otherFrames?.filter((frame) => frame < sprite.frames.length),
    layer: Math.min(focus.layer, sprite.layers.length - 1),
    variant: variant && focus.variant,
    selection: held?.implicit ? undefined : held,
    drift: held?.implicit ? held : undefined,
    link: linked.sprites.get(sprite.id)?.link,
    appearance: appearanceOf(art, variant),
    colours: [indexOf(palette, colours[0]), indexOf(palette, colours[1])],
  };
}

let last: { inputs: readonly unknown[]; value?: Current } | undefined;

/** The sprite on the canvas as it is shown, draft included. Undefined in an empty project. */
export function current(): Current | undefined {
  const [document, linked, view] = [
    useDocument.getState(),
    useLinked.getState(),
    useView.getState(),
  ];
  const inputs = [document.draft, document.project, linked.sprites, view.focus, view.colours];
  if (!last || !sameItems(last.inputs, inputs)) {
    last = { inputs, value: resolve(document, linked, view) };
  }
  return last.value;
}

/** The colours in hand follow their entries through each change of the palette, undo included. */
function followColours(oldProjects: Projects, oldLinked: Linked): void {
  const view = useView.getState();
  const [was, now] = [resolve(oldProjects, oldLinked, view), current()];
  if (!was || was.spriteId !== now?.spriteId || was.palette === now.palette) return;
  const follow = (slot: 0 | 1): ChosenColour => {
    const index = was.colours[slot] && followEntry(was.palette, now.palette, was.colours[slot]);
    const isStillFirst = view.colours[slot] === undefined && index === now.colours[slot];
    if (!index || isStillFirst) return view.colours[slot];
    return { key: now.palette.entries[index - 1]!.key, index };
  };
  const colours = [follow(0), follow(1)] as const;
  if (!sameData(colours, view.colours)) useView.setState({ colours });
}

useDocument.subscribe((_, before) => followColours(before, useLinked.getState()));
useLinked.subscribe((_, before) => followColours(useDocument.getState(), before));

for (const store of [useDocument, useLinked, useView])
  store.subscribe(() => recallMirror(current()?.spriteId));

export function symmetryFor({ width, height }: Size, { x, y }: View['mirror']): Symmetry {
  const axis = (length: number, offset: number) =>
    Math.max(0, Math.min(2 * length - 2, length - 1 + offset));
  return {
    x: x.on ? axis(width, x.offset) : undefined,
    y: y.on ? axis(height, y.offset) : undefined,
  };
}

/** Follows anything derived from the document, view and preferences. It must be stable between changes. */
export const useDerived = <T>(derive: () => T): T =>
  useSyncExternalStore(subscribeToEditor, derive);

export const useCurrent = (): Current | undefined => useDerived(current);

/** Why a linked sprite cannot take a kind of edit. `project` stands for those that no source can take. */
export function refusalOf(at: Setup | undefined, kind: EditKind | 'project'): string | undefined {
  if (!at?.link) return undefined;
  if (kind !== 'project') return at.link.refusals[kind];
  return `${at.sprite.name} lives in ${at.link.path}, and Gridling cannot make this change there.`;
}

/** The variant on the canvas, or undefined for the original. */
export const shownVariant = ({ sprite, variant }: Setup): Variant | undefined =>
  sprite.variants[variant ?? -1];

/** The places of the selected frames, in order. */
export const selectedFrames = ({ frame, otherFrames = [] }: Setup): number[] =>
  [...new Set([frame, ...otherFrames])].sort((a, b) => a - b);
