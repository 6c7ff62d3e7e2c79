import type { Grid, Point, Rect } from '../engine/grid.ts';
import { Refusal } from '../model/refusal.ts';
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
    const { locked, twins } = settings;
    const paint = (x: number, y: number) => {
      const at = y * cel.width + x;
      if (!contains(cel, x, y) || locked?.[at]) return;
      pixels[at] = ink(x, y);
      this.painted.add(x, y);
      for (let twin = twins?.[at] ?? at; twin !== at; twin = twins![twin]!) {
        pixels[twin] = pixels[at];
        this.painted.add(twin % cel.width, Math.floor(twin / cel.width));
      }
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

  /** The stroke's changes on a cel that may itself have changed since the press. */
  appliedTo(cel: Grid): Uint8Array {
    const { pixels: base, width } = this.cel;
    if (cel.pixels === base) return this.pixels;
    if (cel.width !== width || cel.pixels?.length !== base.length) {
      throw new Refusal('The sprite changed while you were drawing on it.');
    }
    return cel.pixels.map((index, at) => (this.pixels[at] === base[at] ? index : this.pixels[at]!));
  }

  private unpaint({ y, height }: Rect): void {
    const { width, pixels } = this.cel;
    this.pixels.set(pixels.subarray(y * width, (y + height) * width), y * width);
  }
}
