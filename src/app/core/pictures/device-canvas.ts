/** What follows the box of each parent. */
const followers = new Map<Element, Set<(box: DOMRect) => void>>();

/** Every box is read before any canvas is moved, so that a list of pictures costs one layout. */
function resize(parents: readonly Element[]): void {
  const boxes = parents.map((parent) => parent.getBoundingClientRect());
  parents.forEach((parent, at) => followers.get(parent)?.forEach((follow) => follow(boxes[at]!)));
}

const observer = new ResizeObserver((entries) => resize(entries.map(({ target }) => target)));

let density: MediaQueryList | undefined;

function followDensity(): void {
  density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener('change', followDensity, { once: true });
  resize([...followers.keys()]);
}

/**
 * Keeps a canvas filling its parent with one canvas pixel to each device pixel, and calls
 * `onResize` when that has cleared it. Its size and place are whole device pixels, because a canvas
 * that the browser must stretch by a fraction blurs or doubles some rows. `surface` holds its pixels.
 */
export function fillParent(
  canvas: HTMLCanvasElement,
  onResize: () => void,
  surface: HTMLCanvasElement | OffscreenCanvas = canvas,
): () => void {
  const parent = canvas.parentElement!;

  function follow(box: DOMRect): void {
    const ratio = devicePixelRatio;
    const [left, top] = [Math.round(box.left * ratio), Math.round(box.top * ratio)];
    surface.width = Math.round(box.right * ratio) - left;
    surface.height = Math.round(box.bottom * ratio) - top;
    Object.assign(canvas.style, {
      left: `${left / ratio - box.left}px`,
      top: `${top / ratio - box.top}px`,
      width: `${surface.width / ratio}px`,
      height: `${surface.height / ratio}px`,
    });
    if (surface.width > 0 && surface.height > 0) onResize();
  }

  if (!density) followDensity();
  const ofParent = followers.get(parent) ?? new Set();
  followers.set(parent, ofParent.add(follow));
  // Observing afresh reports the box once, even where another canvas already has it.
  observer.unobserve(parent);
  observer.observe(parent);
  return () => {
    ofParent.delete(follow);
    if (ofParent.size > 0) return;
    followers.delete(parent);
    observer.unobserve(parent);
  };
}
