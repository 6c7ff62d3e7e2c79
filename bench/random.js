let seed = 1;

/** A whole number under `below`. Every run gets the same ones. */
export function random(below) {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
}
