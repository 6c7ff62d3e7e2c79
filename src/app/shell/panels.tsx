import type { ComponentType } from 'react';
import { Guard } from '../ui/Guard.tsx';
import { onDemand } from '../ui/on-demand.ts';

/** A panel that the canvas does not wait for. Its place is held until it arrives, and if it throws. */
function panel(name: string, load: () => Promise<ComponentType>): ComponentType {
  const className = `panel ${name}-panel`;
  const Loaded = onDemand(async () => ({ default: await load() }), {
    placeholder: () => <div className={`${className} loading`} />,
  });
  return () => (
    <Guard className={className}>
      <Loaded />
    </Guard>
  );
}

export const SpritesPanel = panel(
  'sprites',
  async () => (await import('../sprites/SpritesPanel.tsx')).SpritesPanel,
);
export const PalettePanel = panel(
  'palette',
  async () => (await import('../palette/PalettePanel.tsx')).PalettePanel,
);
export const FramesPanel = panel(
  'frames',
  async () => (await import('../frames/FramesPanel.tsx')).FramesPanel,
);
export const PreviewPanel = panel(
  'preview',
  async () => (await import('../preview/PreviewPanel.tsx')).PreviewPanel,
);
export const CodePanel = panel(
  'code',
  async () => (await import('../code/CodePanel.tsx')).CodePanel,
);
