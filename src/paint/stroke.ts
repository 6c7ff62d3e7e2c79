import type { Grid, Point, Rect } from '../engine/grid.ts';
import { contains, Extent } from './rect.ts';
import type { Tool, ToolSettings } from './tools.ts';

/** One gesture of a tool, painted on a copy of a cel. The preview and the edit are these pixels. */
export class Stroke {
  readonly pixels: Uint8Array;
  private readonly cel: Grid;
  private readonly tool: Tool;
  private readonly trace: (from: Point, to: Point) => void;
  private from?: Point;
  private painted = new Extent();

  constructor(tool: Tool, settings: ToolSettings, cel: Grid) {
    this.tool = tool;
    this.cel = cel;
    const pixels = (this.pixels = cel.pixels.slice());
    const ink = tool.ink(settings);
    const paint = (x: number, y: number) => {
      if (!contains(cel, x, y)) return;
      pixels[y * cel.width + x] = ink(x, y);
      this.painted.add(x, y);
    };
    this.trace = tool.trace(paint, settings, cel);
  }

  /** Presses at a cell, or after that drags to one. Returns the area that needs drawing again. */
  moveTo(to: Point): Rect | undefined {
    const { gesture } = this.tool;
    if (gesture === 'spot' && this.from) return undefined;
    const stale = gesture === 'span' ? this.painted.rect : undefined;
    if (stale) this.unpaint(stale);
    this.painted = new Extent();
    this.from ??= to;
    this.trace(this.from, to);
    if (gesture === 'trail') this.from = to;

    const dirty = new Extent();
    for (const rect of [stale, this.painted.rect]) if (rect) dirty.addRect(rect);
    return dirty.rect;
  }

  private unpaint({ y, height }: Rect): void {
    const { width, pixels } = this.cel;
    this.pixels.set(pixels.subarray(y * width, (y + height) * width), y * width);
  }
}
