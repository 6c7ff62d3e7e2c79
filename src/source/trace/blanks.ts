import type { Cell, Mark } from '../interpret/values.ts';
import type { Span } from '../origin.ts';
import { commonest, grouped } from '../tally.ts';
import type { Drawing } from './drawing.ts';
import type { Visit } from './paint.ts';
import { areDivided } from './passes.ts';

/** A literal that a loop went through as it does a frame, and that is all or nearly all one value. */
export interface Blank {
  /** By their offsets. */
  readonly cells: ReadonlyMap<number, Cell>;
  /** Those that have that value. */
  readonly empty: readonly Cell[];
  /** It is written in rows, so any paint at all shows its shape. */
  readonly hasRows: boolean;
}

const FEWEST_PIXELS = 12;
/** With more ink than a line or two, flat data shows its width. */
const mostInkIn = (count: number) => Math.min(count / 4, 2 * Math.sqrt(count));

const literalOf = ({ row, holder }: Mark): Span => row?.grid.span ?? holder;

export const isDrawingOf = ({ cells }: Blank, { first }: Drawing): boolean =>
  cells.get(first.from)?.file === first.file;

/** Whether a drawing shows a blank's shape: its own, or that of a frame like it, which the blank then follows. */
function showsShape(blank: Blank, drawing: Drawing): boolean {
  const { layout } = drawing;
  if (!layout) return blank.hasRows;
  if (layout.isUnsure || layout.isOneLine) return false;
  const cellCount = () => new Set(layout.slots.flatMap((slot) => slot?.from ?? [])).size;
  return isDrawingOf(blank, drawing) || cellCount() === blank.cells.size;
}

function blankOf(marks: readonly Mark[]): Blank | undefined {
  const cells = new Map(marks.map(({ cell }) => [cell.from, cell]));
  if ((areDivided(marks) ? marks.length : cells.size) < FEWEST_PIXELS) return undefined;
  const usual = commonest(Array.from(cells.values(), ({ value }) => value));
  const empty = [...cells.values()].filter(({ value }) => value === usual);
  const hasRows = marks.some(({ row }) => row?.y !== marks[0]!.row?.y);
  const isErased =
    (String(usual).length === 1 || !usual || usual === -1) &&
    cells.size - empty.length <= (hasRows ? 0 : mostInkIn(cells.size));
  return isErased ? { cells, empty, hasRows } : undefined;
}

/** Looks out for frames that have been erased. Too little of them is painted to show their colours or size. */
export class Blanks {
  readonly #met = new Set<Span>();
  readonly #found: { readonly blank: Blank; readonly literals: readonly Span[] }[] = [];

  readonly #paints: (file: string) => boolean;

  /** `paints` tells whether a file has code that paints at all. */
  constructor(paints: (file: string) => boolean) {
    this.#paints = paints;
  }

  add(visits: readonly Visit[]): void {
    const fresh = visits.filter(({ mark, loop }) => loop && !this.#met.has(literalOf(mark)));
    for (const [literal, some] of grouped(fresh, ({ mark }) => literalOf(mark))) {
      this.#met.add(literal);
      const blank =
        [some[0]!.file, literal.file].some(this.#paints) && blankOf(some.map(({ mark }) => mark));
      if (blank)
        this.#found.push({
          blank,
          literals: [literal, ...new Set(some.map(({ mark }) => mark.holder))],
        });
    }
  }

  /** Leaves out the game's state and its maps, which have some other use, and data that holds something but paints nothing. */
  found(drawings: readonly Drawing[], hasOtherUse: (literal: Span) => boolean): Blank[] {
    const isWanting = (blank: Blank) =>
      (blank.empty.length === blank.cells.size ||
        drawings.some((drawing) => isDrawingOf(blank, drawing))) &&
      !drawings.some((drawing) => showsShape(blank, drawing));
    return this.#found
      .filter(({ blank, literals }) => !literals.some(hasOtherUse) && isWanting(blank))
      .map(({ blank }) => blank);
  }
}
