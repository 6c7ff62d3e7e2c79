/** Gives tests `truePixels(canvas)`, which no noise added later spoils. Runs in the page. */
export function keepTruePixels() {
  const { transferControlToOffscreen } = HTMLCanvasElement.prototype;
  const [read, readOffscreen] = [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D].map(
    ({ prototype }) => prototype.getImageData,
  );
  HTMLCanvasElement.prototype.transferControlToOffscreen = function () {
    return (this.offscreen = transferControlToOffscreen.call(this));
  };
  window.truePixels = (canvas) => {
    const surface = canvas.offscreen ?? canvas;
    const area = [0, 0, surface.width, surface.height];
    return (canvas.offscreen ? readOffscreen : read).apply(surface.getContext('2d'), area);
  };
}

/** As a privacy browser does, spoils every way of reading a canvas. Runs in the page. */
export function addCanvasNoise() {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const read = prototype.getImageData;
    prototype.getImageData = function (...area) {
      const image = read.apply(this, area);
      image.data.forEach((byte, at) => (image.data[at] = byte ^ (at % 3)));
      return image;
    };
  }
  for (const name of ['toDataURL', 'toBlob']) {
    const write = HTMLCanvasElement.prototype[name];
    HTMLCanvasElement.prototype[name] = function (...options) {
      const { width, height } = this;
      const noisy = Object.assign(document.createElement('canvas'), { width, height });
      noisy
        .getContext('2d')
        .putImageData(this.getContext('2d').getImageData(0, 0, width, height), 0, 0);
      return write.apply(noisy, options);
    };
  }
}

/** The box around a canvas's visible pixels, and those pixels as hex. Runs in the page. */
export function visiblePixels(canvas, { right = 1, withColours = true } = {}) {
  const { data, width, height } = window.truePixels(canvas);
  let [x0, y0, x1, y1] = [width, height, -1, -1];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width * right; x++) {
      if (!data[(y * width + x) * 4 + 3]) continue;
      [x0, y0, x1, y1] = [Math.min(x0, x), Math.min(y0, y), Math.max(x1, x), Math.max(y1, y)];
    }
  }
  const hexAt = (x, y) =>
    [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)]
      .map((byte) => byte.toString(16).padStart(2, '0'))
      .join('');
  const box = { x: x0, y: y0, width: x1 - x0 + 1, height: y1 - y0 + 1 };
  const row = (_, y) => Array.from({ length: box.width }, (_, x) => hexAt(x0 + x, y0 + y));
  return {
    ...box,
    canvasWidth: width,
    rows: withColours ? Array.from({ length: box.height }, row) : [],
  };
}

export const coloursIn = async (canvas) =>
  [...new Set((await canvas.evaluate(visiblePixels)).rows.flat())]
    .filter((hex) => !hex.endsWith('00'))
    .sort();
