// One letter for each colour. A dot is see-through.
export const PALETTE = {
  k: '#2b2140', // ink
  w: '#fff4dc', // moonlight
  a: '#e8b86d', // wing
  n: '#9a6248', // wood and fur
  y: '#ffd95a', // flame
  o: '#f08a3c', // ember
  p: '#f27ba5', // petal
  b: '#6f8fe8', // coat
  d: '#465aa8', // coat in shadow
  g: '#5cb578', // leaf
  s: '#f2c4a0', // skin
};
