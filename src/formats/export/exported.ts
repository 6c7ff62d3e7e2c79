import type { Size } from '../../engine/grid.ts';

export interface ExportedFile {
  /** What it shows, as the user named it. `fileName` makes it safe for a disk. */
  readonly name: string;
  /** With its dot. */
  readonly extension: string;
  readonly content: string | Uint8Array<ArrayBuffer>;
  /** Present for a picture. */
  readonly size?: Size;
}

export interface Exported {
  readonly files: readonly ExportedFile[];
  /** What the format could not hold exactly. */
  readonly notes: readonly string[];
}

const LONGEST_NAME = 60;

/** Windows takes these for devices, whatever their extension. */
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name that is a plain file on every system: never a path, a hidden file or a device. */
export function fileName(name: string, extension: string): string {
  const plain = [...name.replace(/[^\p{L}\p{N}_ -]+/gu, '_')].slice(0, LONGEST_NAME).join('');
  return (plain.trim().replace(DEVICE, '$&_') || 'sprite') + extension;
}
