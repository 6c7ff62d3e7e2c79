import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { byId } from '../../model/lists.ts';
import type { Palette, Project, Sprite } from '../../model/types.ts';
import type { LinkedFile } from '../linked/types.ts';

const RECORD_VERSION = 1;

export interface ProjectRecord extends Omit<Project, 'sprites' | 'palettes'> {
  readonly version: number;
  /** Goes up by one with each save, so that a stale writer can be told from the true one. */
  readonly revision: number;
  readonly savedAt: number;
  readonly sprites: readonly string[];
  readonly palettes: readonly string[];
}

interface Schema extends DBSchema {
  projects: { key: string; value: ProjectRecord };
  palettes: { key: [project: string, palette: string]; value: Palette };
  sprites: { key: [project: string, sprite: string]; value: Omit<Sprite, 'cels'> };
  links: { key: string; value: LinkedFile };
  cels: { key: [project: string, sprite: string, cel: string]; value: Uint8Array };
}

/** A project as the database holds it. */
export interface Stored {
  readonly project: Project;
  readonly revision: number;
}

/** The database holds a later revision than the one that a save was based on. */
export class StaleWrite extends Error {}

const STORES = ['projects', 'palettes', 'sprites', 'cels'] as const;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  const forget = () => (connection = undefined);
  connection ??= openDB<Schema>('gridling', 1, {
    upgrade: (database) =>
      [...STORES, 'links' as const].forEach((name) => database.createObjectStore(name)),
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}

async function begin<Mode extends 'readonly' | 'readwrite'>(mode: Mode) {
  return (await connect()).transaction(STORES, mode);
}

/** Every key that starts with these parts; an array sorts after any string. */
const under = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);

/** Most recently saved first. */
export async function listProjects(): Promise<ProjectRecord[]> {
  const records = await (await begin('readonly')).objectStore('projects').getAll();
  return records.sort((a, b) => b.savedAt - a.savedAt);
}

export async function loadProject(id: string): Promise<Stored | undefined> {
  const transaction = await begin('readonly');
  const [record, palettes, sprites, celKeys, cels] = await Promise.all([
    transaction.objectStore('projects').get(id),
    transaction.objectStore('palettes').getAll(under(id)).then(byId),
    transaction.objectStore('sprites').getAll(under(id)).then(byId),
    transaction.objectStore('cels').getAllKeys(under(id)),
    transaction.objectStore('cels').getAll(under(id)),
  ]);
  if (!record) return undefined;
  const { version, revision, savedAt: _savedAt, ...settings } = record;
  if (version > RECORD_VERSION) throw new Error(`${record.name} was saved by a newer Gridling`);

  const need = <T>(part: T | undefined): T => {
    if (part === undefined) throw new Error(`part of ${record.name} is missing from storage`);
    return part;
  };
  const pixels = new Map(celKeys.map(([, sprite, cel], at) => [`${sprite} ${cel}`, cels[at]]));
  const withCels = (sprite: Omit<Sprite, 'cels'>): Sprite => {
    need(palettes.get(sprite.paletteId));
    const ids = sprite.frames.flatMap((frame) => frame.cels);
    const pairs = ids.map((cel) => [cel, need(pixels.get(`${sprite.id} ${cel}`))] as const);
    return { ...sprite, cels: Object.fromEntries(pairs) };
  };
  const project = {
    ...settings,
    palettes: record.palettes.map((palette) => need(palettes.get(palette))),
    sprites: record.sprites.map((sprite) => withCels(need(sprites.get(sprite)))),
  };
  return { project, revision };
}

/** Visits each key whose value is not the same object on both sides. */
function eachChanged<T>(
  before: ReadonlyMap<string, T>,
  after: ReadonlyMap<string, T>,
  visit: (key: string, now: T | undefined, old: T | undefined) => void,
): void {
  for (const [key, now] of after) if (before.get(key) !== now) visit(key, now, before.get(key));
  for (const [key, old] of before) if (!after.has(key)) visit(key, undefined, old);
}

const celsOf = (sprite?: Sprite) => new Map(Object.entries(sprite?.cels ?? {}));

/** Writes what differs from `base`, all of it or none. */
export async function saveProject(project: Project, base: Stored | undefined): Promise<Stored> {
  const { id } = project;
  const transaction = await begin('readwrite');
  const held = await transaction.objectStore('projects').get(id);
  if (held?.revision !== base?.revision) throw new StaleWrite();

  const pending: Promise<unknown>[] = [transaction.done];
  const write = <Name extends (typeof STORES)[number]>(
    name: Name,
    key: Schema[Name]['key'],
    value: Schema[Name]['value'] | undefined,
  ) => {
    const store = transaction.objectStore(name);
    pending.push(value ? store.put(value, key) : store.delete(key));
  };
  const revision = (base?.revision ?? 0) + 1;
  try {
    eachChanged(byId(base?.project.palettes ?? []), byId(project.palettes), (key, palette) =>
      write('palettes', [id, key], palette),
    );
    eachChanged(byId(base?.project.sprites ?? []), byId(project.sprites), (key, sprite, old) => {
      write('sprites', [id, key], sprite && withoutCels(sprite));
      eachChanged(celsOf(old), celsOf(sprite), (cel, pixels) =>
        write('cels', [id, key, cel], pixels),
      );
    });
    write('projects', id, {
      ...project,
      version: RECORD_VERSION,
      revision,
      savedAt: Date.now(),
      sprites: project.sprites.map((sprite) => sprite.id),
      palettes: project.palettes.map((palette) => palette.id),
    });
  } catch (error) {
    // A request that throws does not end its transaction, which would then store half a save.
    transaction.abort();
    await Promise.allSettled(pending);
    throw error;
  }
  await Promise.all(pending);
  return { project, revision };
}

const withoutCels = ({ cels: _cels, ...rest }: Sprite) => rest;

export async function deleteProject(id: string): Promise<void> {
  const transaction = await begin('readwrite');
  await Promise.all([
    ...STORES.map((name) =>
      transaction.objectStore(name).delete(name === 'projects' ? id : under(id)),
    ),
    transaction.done,
  ]);
}

export const loadLinks = async (): Promise<LinkedFile[]> => (await connect()).getAll('links');

export async function saveLink(path: string, file?: LinkedFile): Promise<void> {
  const database = await connect();
  await (file ? database.put('links', file, path) : database.delete('links', path));
}
