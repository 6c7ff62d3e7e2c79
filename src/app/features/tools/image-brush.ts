import type { Grid } from '../../../engine/grid.ts';
import { sameItems } from '../../../model/lists.ts';
import { isVisible, nearestIndex } from '../../../model/nearness.ts';
import { type Brush, LARGEST_IMAGE_BRUSH } from '../../../paint/brush.ts';
import { cropGrid } from '../../../paint/grids.ts';
import { tightBox } from '../../../paint/mask.ts';
import { selectedPixels, setSelection, shownEntries } from '../../core/edits/selection.ts';
import type { Current, Setup } from '../../core/state/current.ts';
import { type ImageBrush, useTools } from '../../core/state/tools.ts';
import { useView } from '../../core/state/view.ts';
import { notify } from '../../ui/notices.ts';

/** Takes the selected pixels in hand, with the pencil. The selection goes, since it would fence them in. */
export function brushFromSelection(at: Current): void {
  const pixels = selectedPixels(at);
  const box = tightBox(pixels);
  if (!box)
    return notify(
      `No brush was made: ${at.sprite.layers[at.layer]!.name} is empty inside the selection.`,
    );
  if (Math.max(box.width, box.height) > LARGEST_IMAGE_BRUSH)
    return notify(`A brush can be at most ${LARGEST_IMAGE_BRUSH} pixels wide and tall.`);
  const grid = cropGrid(pixels, box);
  useTools.setState({
    imageBrush: { grid, entries: shownEntries(at), paletteId: at.palette.id },
    typing: false,
  });
  setSelection(undefined);
  useView.setState({ tool: 'pencil' });
}

export const dropImageBrush = (): void => useTools.setState({ imageBrush: undefined });

/** In its own palette a brush keeps its keys, and so follows a recolouring. Elsewhere it keeps its look. */
function inPaletteOf(at: Setup, { grid, entries, paletteId }: ImageBrush): Grid {
  const shown = shownEntries(at);
  const indices = entries.map(
    (entry) =>
      (paletteId === at.palette.id && shown.findIndex(({ key }) => key === entry.key) + 1) ||
      (isVisible(entry.colour) ? nearestIndex(shown, entry) : 0),
  );
  return { ...grid, pixels: grid.pixels.map((index) => index && indices[index - 1]!) };
}

let last: { inputs: readonly unknown[]; image: Grid } | undefined;

/** The brush in hand, with any image numbered as this sprite's palette is. */
export function brushFor(at: Setup): Brush {
  const { brush, imageBrush } = useTools.getState();
  if (!imageBrush) return brush;
  const inputs = [imageBrush, at.palette, at.appearance];
  if (!last || !sameItems(last.inputs, inputs))
    last = { inputs, image: inPaletteOf(at, imageBrush) };
  return { ...brush, image: last.image };
}
