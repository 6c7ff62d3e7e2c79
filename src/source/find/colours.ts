import { modeHsl, modeHwb, modeOklch, modeRgb, parse, useMode as registerMode } from 'culori/fn';
import { fromChannels, parseHex } from '../../model/colour.ts';
import type { Colour } from '../../model/types.ts';
import { spellingIn } from '../languages/languages.ts';
import type { Span } from '../origin.ts';
import { isNullish, numberOf, type Unknown, type Value } from '../values/value.ts';

const toRgb = registerMode(modeRgb);
for (const mode of [modeHsl, modeHwb, modeOklch]) registerMode(mode);

export interface WrittenColour {
  /** Null is transparent. */
  readonly colour: Colour | null;
  /** A CSS name, such as `teal`. */
  readonly isName?: boolean;
  readonly literal?: Span;
}

const CHANNELS = [...'rgba'];

const toByte = (fraction: number) => Math.round(Math.min(1, Math.max(0, fraction || 0)) * 255);

/** The parser throws on a function with a unit that no colour has, such as `blur(2px)`. */
function parseCss(css: string) {
  try {
    return toRgb(parse(css));
  } catch {
    return undefined;
  }
}

export function readText(text: string, literal?: Span): WrittenColour | undefined {
  if (text.length > 60) return undefined;
  if (/^#[\da-f]{6}$/.test(text)) return { colour: text, literal };
  const css = text.trim().toLowerCase();
  if (/^(|transparent|none)$/.test(css)) return { colour: null, literal };
  const hex = /^(#|0x)/.test(css) && parseHex(css.replace(/^0x/, ''));
  if (hex) return { colour: hex, literal };
  const named = literal && spellingIn(literal.file).colourNames?.get(css);
  if (named) return { colour: named, isName: true, literal };
  // Without its `#`, a word such as `face` is not a colour.
  if (!/^[a-z]{3,}(\(.*\))?$/.test(css) || /^[a-f]+$/.test(css)) return undefined;
  const parsed = parseCss(css);
  if (!parsed) return undefined;
  const colour = fromChannels(
    toByte(parsed.r),
    toByte(parsed.g),
    toByte(parsed.b),
    toByte(parsed.alpha ?? 1),
  );
  return { colour, isName: !css.endsWith(')'), literal };
}

/** Bytes, or fractions where none is above 1 and one is not whole. Alpha may be either. */
function fromNumbers(values: readonly (Value | undefined)[], file = ''): Colour | undefined {
  if (values.length < 3) return undefined;
  const numbers = values.map((value) => numberOf(value) ?? NaN);
  const [red = NaN, green = NaN, blue = NaN, alpha = 255] = numbers;
  if (
    numbers.length > 4 ||
    ![red, green, blue, alpha].every((number) => number >= 0 && number <= 255)
  )
    return undefined;
  const channels = [red, green, blue];
  const areUnits = channels.every((channel) => channel <= 1) && spellingIn(file).hasUnitChannels;
  const areBytes = !areUnits && channels.every(Number.isInteger);
  if (!areBytes && channels.some((channel) => channel > 1)) return undefined;
  const unit = areBytes ? 255 : 1;
  return fromChannels(
    toByte(red / unit),
    toByte(green / unit),
    toByte(blue / unit),
    toByte(alpha > 1 ? alpha / 255 : alpha),
  );
}

/** `Color(254, 0, 0)`, `Color(0)` for a grey, or `hex('#f00')`. */
function readCall({ callee, args, span }: Unknown): WrittenColour | undefined {
  if (!callee || !args || !/colou?r|rgb|hex/i.test(callee)) return undefined;
  const values = args.map(({ value }) => value);
  const [first] = values;
  if (values.length === 1 && first && first.kind !== 'unknown') {
    const inner = readColour(first) ?? readDigits(first);
    if (inner) return inner;
  }
  const colour = fromNumbers(values.length === 1 ? [first, first, first] : values);
  return colour ? { colour, literal: span } : undefined;
}

/** A colour in any notation that could not as well be something else. */
export function readColour(value: Value): WrittenColour | undefined {
  if (isNullish(value)) return { colour: null };
  switch (value.kind) {
    case 'text':
      return readText(value.value, value.pieces.length === 1 ? value.literal : undefined);
    case 'number': {
      if (value.hexDigits !== 6 && value.hexDigits !== 8) return undefined;
      const digits = value.value.toString(16).padStart(value.hexDigits, '0');
      const isAlphaFirst = digits.length === 8 && digits.startsWith('ff') && !digits.endsWith('ff');
      return {
        colour: parseHex(isAlphaFirst ? digits.slice(2) : digits)!,
        literal: value.literal,
      };
    }
    case 'list':
    case 'table': {
      if (value.kind === 'list' && value.items.length > 4) return undefined;
      const channels =
        value.kind === 'list'
          ? value.items.map((item) => item.value)
          : CHANNELS.map((name) => value.entries.get(name)?.value).filter(Boolean);
      const colour = fromNumbers(channels, value.span.file);
      return colour ? { colour, literal: value.span } : undefined;
    }
    case 'unknown':
      return readCall(value);
    default:
      return undefined;
  }
}

/** Hex digits without `#`, which are a colour only among others like them. */
export function readDigits(value: Value): WrittenColour | undefined {
  if (value.kind !== 'text' || !/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(value.value))
    return undefined;
  return { colour: parseHex(value.value)!, literal: value.literal };
}
