import type { Section } from './sections.ts';

/** In CSS pixels. */
export const [ROW_HEIGHT, TITLE_HEIGHT] = [52, 26];

export interface Row {
  readonly id: string;
  readonly top: number;
  readonly section: Section;
}

export interface Rows {
  readonly rows: readonly Row[];
  /** Where the title of each section is that has one. */
  readonly titles: ReadonlyMap<Section, number>;
  readonly height: number;
}

/** Places the sections one under another. The project's sprites need no title unless those of files are listed too. */
export function rowsOf(sections: readonly Section[]): Rows {
  const hasFiles = sections.some(({ id }) => id !== 'project' && id !== 'figures');
  const rows: Row[] = [];
  const titles = new Map<Section, number>();
  let height = 0;
  for (const section of sections) {
    if (hasFiles || section.id !== 'project') {
      titles.set(section, height);
      height += TITLE_HEIGHT;
    }
    for (const id of section.ids) {
      rows.push({ id, top: height, section });
      height += ROW_HEIGHT;
    }
  }
  return { rows, titles, height };
}
