import type { ComponentType } from 'react';
import { Guard } from '../ui/Guard.tsx';
import { onDemand } from '../ui/on-demand.ts';

/** A panel that the canvas does not wait for. Its place is held until it arrives, and if it throws. */
function panel(className: string, load: () => Promise<ComponentType>): ComponentType {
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
  'panel sprites-panel',
  async () => (await import('../sprites/SpritesPanel.tsx')).SpritesPanel,
);
export const PalettePanel = panel(
  'panel palette-panel',
  async () => (await import('../palette/PalettePanel.tsx')).PalettePanel,
);
export const FramesPanel = panel(
  'panel frames-panel',
  async () => (await import('../frames/FramesPanel.tsx')).FramesPanel,
);
export const PreviewPanel = panel(
  'panel preview-panel',
  async () => (await import('../preview/PreviewPanel.tsx')).PreviewPanel,
);
export const CodePanel = panel(
  'panel code-panel',
  async () => (await import('../code/CodePanel.tsx')).CodePanel,
);
export const ToolOptions = panel(
  'tool-options',
  async () => (await import('../tools/ToolOptions.tsx')).ToolOptions,
);
export const SourceBar = panel('', async () => (await import('../linked/SourceBar.tsx')).SourceBar);
