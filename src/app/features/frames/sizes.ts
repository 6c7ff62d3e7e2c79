/** In CSS pixels. The timeline hands these to its style sheet. */
export const FRAME_WIDTH = 64;
export const rowHeight = (): number => (matchMedia('(pointer: coarse)').matches ? 45 : 26);
