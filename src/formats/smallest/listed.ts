const QUOTED = String.raw`(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\`(?:[^\`\\\n]|\\.)*\`)`;
const RECORD = String.raw`\[(\d+),\s*(${QUOTED})(?:,\s*["'\`]([\da-f]*)["'\`])?(?:,\s*(\d+))?\]`;

/** The decoder that follows the list. It gives a shared palette, and the digits in a colour. */
const DECODER =
  /\]\]\[[\w$]+\],[\w$]+=2\*[\w$]+\.length;[^]{0,80}?\/2\)>>[\w$]+%2\*3&7[^]{0,40}?(?:["'`]([\da-f]*)["'`]|[\w$]+)\.substr\([^,]{1,20},([368])\)/g;

/**
 * A few frames cost less as a list, `[[width, pixels, palette], ...]`, than as one string with its
 * header. This finds such lists by their minified decoder, and gives each as that string.
 */
export function listedData(text: string): { from: number; to: number; data: string }[] {
  let searched = 0;
  return Array.from(text.matchAll(DECODER)).flatMap(({ 1: shared = '', 2: digits, index }) => {
    const start = searched;
    searched = index + 2;
    const before = text.slice(start, searched);
    const opening = Array.from(before.matchAll(/=\[(?=\[\d+,)/g)).at(-1);
    if (!opening) return [];
    const list = before.slice(opening.index + 2);
    const records = Array.from(list.matchAll(new RegExp(`${RECORD}[,\\]]`, 'gy')));
    if (records.map(([written]) => written).join('') !== list) return [];
    const fields = records.map(([, width, pixels, palette, height]) =>
      [width, pixels!.slice(1, -1).replace(/\\(.)/g, '$1'), palette, height]
        .join()
        .replace(/,+$/, ''),
    );
    const data = [`~c${digits}${shared}`, ...fields].join(' ');
    return [{ from: start + opening.index + 1, to: searched, data }];
  });
}
