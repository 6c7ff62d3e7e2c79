import { PNG } from 'pngjs/browser.js';
import type { Bitmap } from '../engine/bitmap.ts';
import type { Size } from '../engine/grid.ts';
import { checkExtent, LIMITS } from '../model/limits.ts';
import { Refusal } from '../model/refusal.ts';
import type { Art } from '../model/types.ts';
import { artFromBitmap } from './picture.ts';

/** pngjs takes only its own Buffer, which its browser build bundles but does not export. */
const PngBuffer = new PNG({ width: 1, height: 1 }).data.constructor as BufferConstructor;

const SIGNATURE = '\x89PNG\r\n\x1a\n';

/** The bytes of a chunk besides its data: length, type and checksum. */
const CHUNK_FRAME = 12;

const LOOKALIKES: readonly (readonly [start: RegExp, kind: string])[] = [
  [/^\xff\xd8\xff/, 'a JPEG'],
  [/^GIF8/, 'a GIF'],
  [/^RIFF.{4}WEBP/s, 'a WebP image'],
  [/^BM/, 'a BMP'],
  [/^\s*</, 'HTML or SVG text'],
];

const textAt = (bytes: Uint8Array, start: number, length: number) =>
  String.fromCharCode(...bytes.subarray(start, start + length));

const cutShort = () => new Refusal('This PNG is cut short: the file ends before the image does.');

const damaged = (cause?: unknown) =>
  new Refusal('This PNG is damaged: its contents cannot be decoded.', { cause });

function checkSignature(bytes: Uint8Array): void {
  if (bytes.length === 0) throw new Refusal('This file is empty.');
  const start = textAt(bytes, 0, 16);
  if (SIGNATURE.startsWith(start.slice(0, SIGNATURE.length))) return;
  const kind = LOOKALIKES.find(([pattern]) => pattern.test(start))?.[1];
  throw new Refusal(`This file is not a PNG${kind ? `: it looks like ${kind}` : ''}.`);
}

/** The size that the header states, within the limits for an image. */
function readSize(bytes: Uint8Array): Size {
  checkSignature(bytes);
  if (bytes.length < 24) throw cutShort();
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const width = view.getUint32(16);
  const height = view.getUint32(20);
  if (textAt(bytes, 12, 4) !== 'IHDR' || width === 0 || height === 0) throw damaged();
  if (Math.max(width, height) > LIMITS.imageSide || width * height > LIMITS.imagePixels) {
    throw new Refusal(
      `${width}×${height} is too large: an image is at most ${LIMITS.imageSide} a side ` +
        `and ${LIMITS.imagePixels / 1e6} million pixels.`,
    );
  }
  return { width, height };
}

/** The file up to its last chunk. Some tools append bytes, which pngjs would reject. */
function upToEnd(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = SIGNATURE.length; at + CHUNK_FRAME <= bytes.length;) {
    const type = textAt(bytes, at + 4, 4);
    // pngjs would obey a second header, whose size has not been checked.
    if (type === 'IHDR' && at > SIGNATURE.length) throw damaged();
    at += CHUNK_FRAME + view.getUint32(at);
    if (type === 'IEND') return bytes.subarray(0, at);
  }
  throw cutShort();
}

/** The samples as stored: gamma and colour profiles are not applied. 16 bits are rounded to 8. */
export function decodePng(bytes: Uint8Array): Bitmap {
  const size = readSize(bytes);
  const file = PngBuffer.from(upToEnd(bytes));
  try {
    const { data } = PNG.sync.read(file);
    return { ...size, rgba: new Uint32Array(new Uint8Array(data).buffer) };
  } catch (cause) {
    throw damaged(cause);
  }
}

export function encodePng({ width, height, rgba }: Bitmap): Uint8Array<ArrayBuffer> {
  const png = new PNG({ width, height });
  png.data.set(new Uint8Array(rgba.buffer, rgba.byteOffset, rgba.byteLength));
  return new Uint8Array(PNG.sync.write(png));
}

/** Opens a PNG as a sprite. One that is too large for a sprite is refused before it is decoded. */
export function artFromPng(name: string, bytes: Uint8Array): Art {
  checkExtent({ ...readSize(bytes), frames: 1 });
  return artFromBitmap(name, decodePng(bytes));
}
