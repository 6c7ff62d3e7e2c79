import { sameItems } from '../../../model/lists.ts';
import type { Project } from '../../../model/types.ts';
import type { Linked } from '../../../workspace/store.ts';

export interface Section {
  readonly id: string;
  readonly title: string;
  /** The linked file that it lists, if it lists one. */
  readonly path?: string;
  readonly ids: readonly string[];
}

type Sprites = Linked['sprites'];

function listAlike(one: Sprites, other: Sprites): boolean {
  const others = other.values();
  for (const { sprite, link } of one.values()) {
    const next = others.next().value;
    if (sprite.id !== next?.sprite.id || sprite.name !== next.sprite.name) return false;
    if (link.doubtful !== next.link.doubtful) return false;
  }
  return one.size === other.size;
}

const namesIn = (named: readonly { id: string; name: string }[] = []) =>
  named.flatMap(({ id, name }) => [id, name]);

const projectsListAlike = (one: Project, other: Project) =>
  one.name === other.name &&
  sameItems(namesIn(one.sprites), namesIn(other.sprites)) &&
  sameItems(namesIn(one.figures), namesIn(other.figures));

/** Gives back an earlier value in place of one that is alike. */
function keepingAlike<T>(isAlike: (one: T, other: T) => boolean): (value: T) => T {
  let last: { from: T; kept: T } | undefined;
  return (value) => {
    if (value !== last?.from)
      last = { from: value, kept: last && isAlike(value, last.kept) ? last.kept : value };
    return last.kept;
  };
}

/** The linked sprites, and the project, as they were when their sections last changed, which no stroke does. */
export const listedSprites = keepingAlike(listAlike);
export const listedProject = keepingAlike(projectsListAlike);

/** The sprites that match a search: each linked file's, then the project's and its figures, then the doubtful ones. */
export function sectionsOf(
  linked: Sprites,
  project: Pick<Project, 'name' | 'sprites' | 'figures'>,
  search: string,
): { sure: Section[]; doubtful: Section } {
  const words = search.toLowerCase().split(/\s+/);
  const matches = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const byFile = new Map<string, string[]>();
  const doubtful: string[] = [];
  for (const { sprite, link } of linked.values()) {
    if (!matches(`${link.path} ${sprite.name}`)) continue;
    if (link.doubtful) doubtful.push(sprite.id);
    else if (byFile.has(link.path)) byFile.get(link.path)!.push(sprite.id);
    else byFile.set(link.path, [sprite.id]);
  }
  const own = project.sprites.filter(({ name }) => matches(name)).map(({ id }) => id);
  const figures = (project.figures ?? []).filter(({ name }) => matches(name)).map(({ id }) => id);
  const sure = [
    ...[...byFile].map(([path, ids]) => ({ id: `file ${path}`, title: path, path, ids })),
    { id: 'project', title: `My project: ${project.name}`, ids: own },
    { id: 'figures', title: 'Figures', ids: figures },
  ];
  return {
    sure: sure.filter(({ ids }) => ids.length > 0),
    doubtful: { id: 'doubtful', title: 'Possibly sprites', ids: doubtful },
  };
}
