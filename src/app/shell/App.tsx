import { CanvasStatus } from '../canvas/CanvasStatus.tsx';
import { DrawingCanvas } from '../canvas/DrawingCanvas.tsx';
import { CodePanel } from '../code/CodePanel.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { FramesPanel } from '../frames/FramesPanel.tsx';
import { SourceBar } from '../linked/SourceBar.tsx';
import { PalettePanel } from '../palette/PalettePanel.tsx';
import { PreviewPanel } from '../preview/PreviewPanel.tsx';
import { SpritesPanel } from '../sprites/SpritesPanel.tsx';
import { current, useDerived } from '../state/current.ts';
import { useView } from '../state/view.ts';
import { Toolbox } from '../tools/Toolbox.tsx';
import { ToolOptions } from '../tools/ToolOptions.tsx';
import { Banner } from './Banner.tsx';
import { EmptyProject } from './EmptyProject.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { SheetBar } from './SheetBar.tsx';
import './shell.css';
import './layout.css';

export function App() {
  const empty = useDerived(() => !current());
  const sheet = useView((view) => view.sheet);
  return (
    <div className="app">
      <Header />
      <Banner />
      <main className="workspace" data-sheet={sheet} data-empty={empty || undefined}>
        <div className="column left">
          <SpritesPanel />
          <PalettePanel />
        </div>
        <Toolbox />
        <ToolOptions />
        <div className="easel">
          <SourceBar />
          {empty ? <EmptyProject /> : <DrawingCanvas />}
          <CanvasStatus />
        </div>
        <FramesPanel />
        <div className="column right">
          <PreviewPanel />
          <CodePanel />
        </div>
      </main>
      <SheetBar />
      <Notices />
      <Dialogs />
    </div>
  );
}
