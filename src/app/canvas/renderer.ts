import { fillParent } from '../pictures/device-canvas.ts';
import { current, subscribeToEditor } from '../state/current.ts';
import { onStroke } from '../state/live-stroke.ts';
import { usePreferences } from '../state/preferences.ts';
import { useReference } from '../state/reference.ts';
import { useView } from '../state/view.ts';
import { artworkPainter } from './artwork.ts';
import type { Scene } from './scene.ts';
import { drawOverlay } from './overlay.ts';
import { usePointer } from './pointer.ts';
import { readTheme } from './theme.ts';
import { fitTo, useViewport } from './viewport.ts';

/** What the artwork depends on. A new selection or colour in hand redraws only the overlay. */
const picturedIn = ({ at, ...rest }: Scene) => [
  at.sprite,
  at.palette,
  at.frame,
  at.variant,
  at.link,
  ...Object.values(rest),
];

/** Keeps the two canvases in step with the editor, without React. Returns a function that stops it. */
export function startRenderer(artwork: HTMLCanvasElement, overlay: HTMLCanvasElement): () => void {
  const artworkCtx = artwork.getContext('2d')!;
  const overlayCtx = overlay.getContext('2d')!;
  let theme = readTheme();
  let scene: Scene | undefined;
  let paint: ReturnType<typeof artworkPainter> | undefined;
  let fittedFor = '';
  let frameRequest = 0;

  function paintOverlay(): void {
    const { cell, pressed } = usePointer.getState();
    if (scene) drawOverlay(overlayCtx, scene, useView.getState(), pressed ? undefined : cell);
  }

  function paintAll(): void {
    frameRequest = 0;
    const at = current();
    if (!at) return;
    const next = {
      at,
      theme,
      reference: useReference.getState(),
      viewport: useViewport.getState(),
      preferences: usePreferences.getState(),
    };
    const stale =
      !scene || picturedIn(next).some((part, place) => part !== picturedIn(scene!)[place]);
    scene = next;
    if (stale) {
      paint = artworkPainter(artworkCtx, scene);
      paint();
    }
    paintOverlay();
  }

  /** Fitting is not left until the next frame, because a press may come first. */
  function refresh(): void {
    const sprite = current()?.sprite;
    const shape = [
      sprite?.id,
      sprite?.width,
      sprite?.height,
      usePreferences.getState().tiled,
    ].join();
    if (sprite && shape !== fittedFor) {
      fittedFor = shape;
      fitTo(sprite);
    }
    frameRequest ||= requestAnimationFrame(paintAll);
  }

  function resized(): void {
    useViewport.setState({ screen: { width: artwork.width, height: artwork.height } });
    if (useViewport.getState().fitted) fittedFor = '';
    refresh();
    cancelAnimationFrame(frameRequest);
    paintAll();
  }

  function retheme(): void {
    theme = readTheme();
    refresh();
  }

  const darkness = matchMedia('(prefers-color-scheme: dark)');
  darkness.addEventListener('change', retheme);
  const stops = [
    fillParent(artwork, resized),
    fillParent(overlay, paintOverlay),
    subscribeToEditor(refresh),
    useViewport.subscribe(refresh),
    useReference.subscribe(refresh),
    usePointer.subscribe((now, before) => {
      if (!now.pressed || !before.pressed) paintOverlay();
    }),
    onStroke((dirty) => {
      if (dirty) return paint?.(dirty);
      scene = undefined;
      refresh();
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    darkness.removeEventListener('change', retheme);
    cancelAnimationFrame(frameRequest);
  };
}
