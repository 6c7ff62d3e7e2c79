import { LIMITS } from '../../../model/limits.ts';
import type { Choices } from '../../choices.ts';
import { byteIn } from '../../encodings/bits/bytes.ts';
import { frameBytes, shapeFor } from '../../encodings/bits/unpacking.ts';
import type { Notation, NotedFile, Statement } from '../notation.ts';
import { filesAround, isFont } from './around.ts';
import { type ByteArray, isPacked } from './arrays.ts';
import { type Drawing, drawingIn, LIBRARIES } from './calls.ts';
import { findShape } from './evidence.ts';
import { guessFor } from './guesses.ts';
import { writeBitmap } from './frames.ts';
import { type Bitmap, imagesOf } from './images.ts';
import { maskOf } from './masks.ts';
import { Sketch } from './sketch.ts';
import { type Finding, firstListOf, type Subject } from './subject.ts';

function subjectOf(array: ByteArray, sketch: Sketch): Subject {
  const uses = sketch.usesOf(array.name);
  const bytes = array.members.map((code) => byteIn(code) ?? sketch.numberOf(code) ?? NaN);
  return {
    array,
    bytes,
    uses,
    drawings: uses.flatMap((use) => drawingIn(use, sketch) ?? []),
    sketch,
  };
}

const unsupportedIn = (drawings: readonly (Drawing | undefined)[]) =>
  drawings.find((drawing) => drawing?.unsupported && drawing.use.isDirect)?.unsupported;

/** Undefined too if the array has since changed, and no longer holds a frame of that shape. */
function chosenFor(subject: Subject, choices?: Choices): Finding | undefined {
  const chosen = choices?.sprites?.[subject.array.name]?.bitmap;
  const shape = chosen && shapeFor(chosen, firstListOf(subject));
  if (!shape || shape.height > LIMITS.side) return undefined;
  const holds =
    shape.order === 'lcd' || frameBytes(shape) + (shape.hasHeader ? 2 : 0) <= subject.bytes.length;
  return holds ? { shape, certainty: 'chosen' } : undefined;
}

function bitmapsAmong(subjects: readonly Subject[], choices?: Choices): Bitmap[] {
  const open = subjects.filter(
    ({ bytes, drawings }) => !bytes.includes(NaN) && !unsupportedIn(drawings),
  );
  const findings = open.map((subject) => chosenFor(subject, choices) ?? findShape(subject));
  const known = findings.flatMap((finding) => finding?.shape ?? []);
  return open.flatMap((subject, at) => {
    const finding = findings[at] ?? guessFor(subject, known);
    // Constants can be a header, but never pixels.
    const startsWithBytes = subject.array.members
      .slice(0, 2)
      .every((code) => byteIn(code) !== undefined);
    if (!finding || !(finding.shape.hasHeader || startsWithBytes)) return [];
    return { ...finding, subject, mask: maskOf(subject, finding.shape) };
  });
}

function notesOn(arrays: readonly { name: string; kind?: string }[]): string[] {
  return [...new Set(arrays.flatMap(({ kind }) => kind ?? []))].map((kind) => {
    const [first, ...others] = arrays.filter((array) => array.kind === kind);
    const more = others.length > 0 ? ` and ${others.length} more` : '';
    return `Gridling does not support ${kind}, such as ${first!.name}${more}.`;
  });
}

function read(file: NotedFile, related: readonly NotedFile[], choices?: Choices): Statement {
  if (isFont(file)) return { images: [], covers: 'all' };
  const sketch = new Sketch(file, related);
  const { arrays, others } = sketch.own.declared;
  const subjects = arrays.map((array) => subjectOf(array, sketch));
  const bitmaps = bitmapsAmong(subjects, choices);
  const masks = bitmaps.flatMap(({ mask }) => mask?.array ?? []);
  const unsupported = [...arrays, ...others].flatMap(({ name, span }) => {
    const kind = unsupportedIn(sketch.usesOf(name, 0).map((use) => drawingIn(use, sketch)));
    return kind ? { name, span, kind } : [];
  });
  // Lists of small numbers are left to the usual guessing, unless the sketch has only one bit of colour.
  const isOneBit = sketch.library(LIBRARIES)?.hasHeaders;
  const packed = arrays.filter((array) => isOneBit || isPacked(array));
  return {
    images: bitmaps
      .filter(({ subject }) => !masks.includes(subject.array))
      .flatMap((bitmap) =>
        imagesOf(bitmap, masks.filter((mask) => mask === bitmap.mask?.array).length > 1),
      ),
    covers: [
      ...masks,
      ...packed,
      ...unsupported,
      ...others.filter(({ isFlatHex }) => isFlatHex),
    ].map(({ span }) => span),
    notes: notesOn(unsupported),
  };
}

/** One-bit pictures in C and Arduino arrays: Adafruit GFX, XBM and U8g2, Arduboy and LCD characters. */
export const cBitmaps: Notation = { related: filesAround, read, write: writeBitmap };
