// The baseline of size.js: 3-bit xem strings with one small decoder, as a careful entrant writes them.

function pack(indices) {
  let text = '';
  for (let at = 0; at < indices.length; at += 2) {
    text += String.fromCharCode(0x40 + indices[at] + ((indices[at + 1] ?? 0) << 3));
  }
  // The decoder masks, so `?` does for DEL, which would need an escape.
  return text.replaceAll('\x7f', '?');
}

function script(sprites, shared) {
  const all = sprites.flatMap(({ colours }) => colours);
  const isShort = all.every((colour) => /^#((.)\2){3}$/.test(colour));
  const digits = all.some((colour) => colour.length > 7) ? 8 : isShort ? 3 : 6;
  const hex = (colour) =>
    isShort ? colour.slice(1).replace(/(.)./g, '$1') : colour.slice(1).padEnd(digits, 'f');
  const records = sprites.flatMap(({ colours, frames }) =>
    frames.map(({ width, pixels }) => {
      const indices = Array.from(
        pixels,
        (value) => (shared ?? colours).indexOf(colours[value - 1]) + 1,
      );
      return [width, pack(indices), ...(shared ? [] : [colours.map(hex).join('')])];
    }),
  );
  const palette = shared ? JSON.stringify(shared.map(hex).join('')) : 'palette';
  return `var drawSprite = (ctx, n, x, y) => {
    for (
      var index, [width, text ${shared ? '' : ', palette'}] = ${JSON.stringify(records)}[n], at = text.length * 2;
      at--;
    ) {
      if ((index = (text.charCodeAt(at / 2) >> ((at % 2) * 3)) & 7)) {
        ctx.fillStyle = '#' + ${palette}.substr(index * ${digits} - ${digits}, ${digits});
        ctx.fillRect(x + (at % width), y + ((at / width) | 0), 1, 1);
      }
    }
  };`;
}

/** From an atlas for each sprite: a script with their own palettes, and one with a shared one if it fits. */
export function xemScripts(atlases) {
  const sprites = atlases.map(({ inks, frames }) => ({ colours: inks.flat(), frames }));
  const shared = [...new Set(sprites.flatMap(({ colours }) => colours))];
  return [script(sprites), ...(shared.length <= 7 ? [script(sprites, shared)] : [])];
}
