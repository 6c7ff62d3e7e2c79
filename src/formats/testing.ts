import { createContext, runInContext } from 'node:vm';
import fc from 'fast-check';
import { type Bitmap, packColour } from '../engine/bitmap.ts';
import { appearanceOf, render } from '../model/appearance.ts';
import { DEFAULT_LOOK, frameGrids } from '../model/sprite.ts';
import { fromText, type SpriteText } from '../model/text.ts';
import type { Art, Variant } from '../model/types.ts';
import { exportCode } from './code.ts';
import { type CodeOptions, DEFAULT_CODE_OPTIONS } from './options.ts';

export const entriesOf = (colours: Record<string, string | null>) =>
  Object.entries(colours).map(([key, colour]) => ({ key, colour }));

/** A sprite called slime, in green `g` and black `k` unless `rest` says otherwise. */
export function slime(frames: string[][], rest: Partial<SpriteText> = {}): Art {
  const palette = entriesOf({ g: '#5ac54f', k: '#14141a' });
  return fromText({ name: 'slime', palette, frames, ...rest });
}

export const exported = (arts: readonly Art[], options: Partial<CodeOptions> = {}) =>
  exportCode(arts, { ...DEFAULT_CODE_OPTIONS, ...options });

export const arbitraryLayout = fc.record({
  constants: fc.boolean(),
  half: fc.boolean(),
  sharedRows: fc.boolean(),
});

/** A canvas with `fillStyle` and `fillRect` alone. It rejects overdraw, so it need not blend. */
class FakeCanvas {
  width = 0;
  height = 0;
  fillStyle = '';
  #rgba?: Uint32Array<ArrayBuffer>;

  get bitmap(): Bitmap {
    this.#rgba ??= new Uint32Array(this.width * this.height);
    return { width: this.width, height: this.height, rgba: this.#rgba };
  }

  getContext() {
    return this;
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    if (!/^#([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/.test(this.fillStyle)) {
      throw new Error(`${this.fillStyle} is not a colour`);
    }
    const { rgba } = this.bitmap;
    const at = y * this.width + x;
    if (width !== 1 || height !== 1 || x < 0 || x >= this.width || rgba[at] !== 0) {
      throw new Error(`(${x}, ${y}) is not one empty pixel of the canvas`);
    }
    rgba[at] = packColour(this.fillStyle);
  }
}

/** Runs a script in an empty page. Returns a function that evaluates an expression there. */
export function run(text: string) {
  const page = createContext({ document: { createElement: () => new FakeCanvas() } });
  runInContext(`'use strict';\n${text}`, page);
  return (expression: string) => runInContext(expression, page);
}

/** Every frame as the engine colours it, with no outline. */
export function plainFrames(art: Art, variant?: Variant): Bitmap[] {
  const appearance = { ...appearanceOf(art, variant), look: DEFAULT_LOOK };
  return frameGrids(art.sprite).map((grid) => render(grid, appearance));
}

/** What a script's `drawSprite` draws for each frame, on a canvas of the expected size. */
export function drawnFrames(text: string, expected: readonly Bitmap[]): Bitmap[] {
  const drawSprite = run(text)('drawSprite');
  return expected.map(({ width, height }, n) => {
    const canvas = Object.assign(new FakeCanvas(), { width, height });
    const shifted = {
      fillStyle: '',
      fillRect(x: number, y: number, w: number, h: number) {
        canvas.fillStyle = this.fillStyle;
        canvas.fillRect(x - 3, y - 5, w, h);
      },
    };
    drawSprite(shifted, n, 3, 5);
    return canvas.bitmap;
  });
}
