import { FEATURE_LIST, maskOf, unionOf } from './features.ts';
import { HEADER_LENGTH, type ModelHeader } from './model-string.ts';
import { CEILING, FIRST_ERROR } from './predictor.ts';
import { LEAST_RANGE } from './range-coder.ts';
import { MASK_BITS } from './stream.ts';

/** A feature that no context uses is a hole, which costs a comma and keeps the others in place. */
function featureSources(used: number): string {
  const sources = FEATURE_LIST.map(({ source }, at) => ((used >> at) & 1 ? source : ''));
  return sources.join(',').replace(/,+$/, '');
}

/**
 * The script for a modelled string, before it is minified: `walk`, `Predictor` and `RangeDecoder`
 * in one, reading only. A pixel is its colour, or 0. The block keeps its names from the game's.
 */
export function modelDecoder(data: string, header: ModelHeader, masks: readonly number[]): string {
  const { base, digits, hasVariants, reachBits } = header;
  const used = unionOf(masks);
  const when = (condition: unknown, source: string) => (condition ? source : '');
  const hasReference = used & maskOf('isReference', 'referenceHeld', 'isReferenceRight');
  const sizeLimit = 2 ** header.sizeBits;
  const distance = when(reachBits, `- readNumber(${2 ** reachBits})`);
  const colour = `'#' + readNumber(16 ** ${digits}).toString(16).padStart(${digits}, 0)`;
  return `{
    let width, at, count, pixels, pixel, ${when(hasReference || reachBits, 'reference,')}
      range = 1,
      value = 0,
      frame = 0,
      read = ${HEADER_LENGTH},
      contexts = [],
      frames = [],
      masks = [],
      recent = [0],
      readBit = (keys, chance = 0, split, bit) => {
        for (; range < ${LEAST_RANGE}; range *= ${base})
          value = value * ${base} + (${JSON.stringify(data)}.charCodeAt(read++) % ${base});
        keys = keys.map((key) => (contexts[key] ??= [0, ${FIRST_ERROR}]));
        keys.map((context) => (chance += context[0]));
        chance = 1 / (${CEILING} + 2 ** chance);
        split = (range * chance) | 1;
        bit = value < split;
        range = bit ? split : ((value -= split), range - split);
        // From here on it is the error.
        chance -= bit;
        keys.map((context) =>
          (context[0] += (chance * ${header.rate / 10}) / (context[1] += chance * chance) ** 0.5));
        return bit;
      },
      readNumber = (limit, prefix = 1) =>
        prefix < limit
          ? readNumber(limit, prefix + prefix + readBit([limit + prefix, limit + prefix]))
          : prefix - limit
      ${when(hasVariants, `, readInk = () => ${colour} + (readNumber(2) ? readInk() : '')`)};

    while ((width = readNumber(2 ** ${MASK_BITS}))) masks.push(width);
    while ((width = readNumber(${sizeLimit}))) {
      ${when(hasReference || reachBits, `reference = frames[frame - 1 ${distance}] ?? [];`)}
      frames[frame++] = pixels = [];
      pixels.w = width;
      count = width * readNumber(${sizeLimit});
      for (at = 0; at < count; at++) {
        pixels[at] = pixel =
          recent.find((guess, rank) =>
            readBit(masks.map((mask) => [
              mask,
              [${featureSources(used)}].filter((_, feature) => (mask >> feature) & 1),
            ]))) ?? ${hasVariants ? 'readInk()' : colour};
        ${when(used & maskOf('isInFrame'), 'contexts[pixel] = frame;')}
        recent = [pixel, ...recent.filter((other) => other != pixel)];
      }
    }

    var drawSprite = (ctx, n, x, y ${when(hasVariants, ', variant')}) =>
      frames[n].map((ink, at) => {
        if (ink) {
          ${when(hasVariants, 'ink = ink.match(/#\\w+/g);')}
          ctx.fillStyle = ${hasVariants ? 'ink[variant] ?? ink[0]' : 'ink'};
          ctx.fillRect(x + (at % frames[n].w), y + ((at / frames[n].w) | 0), 1, 1);
        }
      });
  }`;
}
