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
import { onDemand } from '../ui/on-demand.ts';
import { Banner } from './Banner.tsx';
import { EmptyProject } from './EmptyProject.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { SheetBar } from './SheetBar.tsx';
import './shell.css';
import './layout.css';

const StageWorkspace = onDemand(
  () => import('../stage/StageWorkspace.tsx'),
  () => useView.setState({ mode: 'draw' }),
);

function DrawingWorkspace({ empty }: { empty: boolean }) {
  return (
    <>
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
    </>
  );
}

export function App() {
  const empty = useDerived(() => !current());
  const staged = useView(({ mode }) => mode === 'stage') && !empty;
  const sheet = useView((view) => view.sheet);
  return (
    <div className="app">
      <Header />
      <Banner />
      <main
        className="workspace"
        data-sheet={sheet}
        data-staged={staged || undefined}
        data-empty={empty || undefined}
      >
        <div className="column left">
          <SpritesPanel />
          <PalettePanel />
        </div>
        {staged ? <StageWorkspace /> : <DrawingWorkspace empty={empty} />}
      </main>
      {!staged && <SheetBar />}
      <Notices />
      <Dialogs />
    </div>
  );
}
