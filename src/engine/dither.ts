const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Whether a pixel is on in a 4x4 Bayer pattern that covers `amount` of the area, from 0 to 1. */
export function dither(x: number, y: number, amount: number): boolean {
  return BAYER[(y & 3) * 4 + (x & 3)]! + 0.5 < amount * 16;
}

/** One of `shades` for a pixel that is `amount` of the way along a gradient, dithered between neighbours. */
export function gradient<T>(shades: readonly T[], x: number, y: number, amount: number): T {
  const place = Math.max(0, Math.min(1, amount)) * (shades.length - 1);
  return shades[Math.floor(place) + Number(dither(x, y, place % 1))]!;
}
