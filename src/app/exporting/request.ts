import type { Clip } from '../../engine/clock.ts';
import type { PaletteFormat } from '../../formats/export/palette-text.ts';
import type { ShotOptions } from '../../formats/export/shot.ts';
import type { Art } from '../../model/types.ts';

/** All that the worker needs to write an export. Each kind reads the fields that apply to it. */
export interface ExportRequest extends ShotOptions {
  readonly kind: 'png' | 'sheet' | 'gif' | 'palette';
  readonly name: string;
  /** Only a sheet has several. */
  readonly arts: readonly Art[];
  readonly frame: number;
  readonly clip?: Clip;
  readonly paletteFormat: PaletteFormat;
}
