import { sameItems } from '../../../model/lists.ts';
import { fillParent } from '../../core/pictures/device-canvas.ts';
import { current } from '../../core/state/current.ts';
import { subscribeToEditor } from '../../core/state/listening.ts';
import { AROUND_CANVAS, useLayout } from '../../core/state/layout.ts';
import { celsOnShow, type LiveStroke, liveStroke, onStroke } from '../../core/state/live-stroke.ts';
import { usePreferences } from '../../core/state/preferences.ts';
import { useReference } from '../../core/state/reference.ts';
import { useView } from '../../core/state/view.ts';
import { artworkPainter } from './artwork.ts';
import { onionSkins } from './onion.ts';
import { drawOverlay, overlaidIn } from './overlay.ts';
import { type PointerState, usePointer } from './pointer.ts';
import type { Scene } from './scene.ts';
import { onThemeChange, readTheme } from './theme.ts';
import { fitTo, isSettling, useViewport } from './viewport.ts';

/**
 * What the artwork depends on. A new selection or colour in hand redraws only the overlay, and a
 * stroke that becomes its cel redraws nothing, since it has been drawn already.
 */
function picturedIn(scene: Scene): unknown[] {
  const { at, preferences, ...rest } = scene;
  const skins = onionSkins(scene).map(({ frame }) => frame);
  const shown = [at.frame, ...skins].flatMap((frame) => celsOnShow(at.sprite, frame, liveStroke()));
  return [
    [at.frame, skins].join(),
    at.sprite.width,
    at.sprite.height,
    at.palette,
    at.appearance.colours.join(),
    at.link,
    preferences,
    ...Object.values(rest),
    ...shown,
  ];
}

/** The canvas's corner on the screen in device pixels, and the choices by which the user gives it room. */
function placeOf(canvas: HTMLCanvasElement) {
  const { left, top } = canvas.getBoundingClientRect();
  const { sheet, anchors } = useView.getState();
  const { sizes, closed } = useLayout.getState();
  const panels = AROUND_CANVAS.map((part) => closed.includes(part) || sizes[part]);
  return {
    x: Math.round(left * devicePixelRatio),
    y: Math.round(top * devicePixelRatio),
    room: [innerWidth, innerHeight, devicePixelRatio, sheet, anchors, panels].join(),
  };
}

/** Keeps the two canvases in step with the editor, without React. Returns a function that stops it. */
export function startRenderer(artwork: HTMLCanvasElement, overlay: HTMLCanvasElement): () => void {
  const artworkCtx = artwork.getContext('2d')!;
  const overlayCtx = overlay.getContext('2d')!;
  let theme = readTheme();
  let scene: Scene | undefined;
  let paint: ReturnType<typeof artworkPainter> | undefined;
  let pictured: unknown[] = [];
  let overlaid: unknown[] = [];
  let hover = usePointer.getState().cell;
  let drawn: LiveStroke | undefined;
  let fittedFor = '';
  let frameRequest = 0;
  let placed = placeOf(artwork);

  function paintOverlay(): void {
    if (!scene) return;
    const parts = overlaidIn(scene, useView.getState(), hover);
    if (!sameItems(parts, overlaid)) drawOverlay(overlayCtx, scene, useView.getState(), hover);
    overlaid = parts;
  }

  /** A click leaves the tool's outline where it is, and a drag puts it away. */
  function followPointer({ cell, pressed }: PointerState): void {
    const next = pressed && cell !== hover ? undefined : cell;
    if (next === hover) return;
    hover = next;
    paintOverlay();
  }

  function overlayCleared(): void {
    overlaid = [];
    paintOverlay();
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
    const parts = picturedIn(next);
    scene = next;
    paint = artworkPainter(artworkCtx, scene);
    if (!sameItems(parts, pictured)) paint();
    pictured = parts;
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
    const before = placed;
    placed = placeOf(artwork);
    const { origin, fitted } = useViewport.getState();
    useViewport.setState({
      screen: { width: artwork.width, height: artwork.height },
      origin: { x: origin.x + before.x - placed.x, y: origin.y + before.y - placed.y },
    });
    if (fitted && (isSettling() || placed.room !== before.room)) fittedFor = '';
    refresh();
    cancelAnimationFrame(frameRequest);
    paintAll();
  }

  function retheme(): void {
    theme = readTheme();
    refresh();
  }

  const stops = [
    fillParent(artwork, resized),
    fillParent(overlay, overlayCleared),
    onThemeChange(retheme),
    subscribeToEditor(refresh),
    useViewport.subscribe(refresh),
    usePointer.subscribe(followPointer),
    onStroke((dirty) => {
      if (!dirty) return refresh();
      // A stroke that begins before the next frame must not be drawn on a stale picture.
      if (frameRequest && scene?.at.sprite !== current()?.sprite) pictured = [];
      paint?.(dirty);
      if (scene && pictured.length > 0 && liveStroke() !== drawn) pictured = picturedIn(scene);
      drawn = liveStroke();
    }),
  ];
  return () => {
    stops.forEach((stop) => stop());
    cancelAnimationFrame(frameRequest);
  };
}
