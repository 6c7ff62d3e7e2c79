import { CanvasStatus } from '../canvas/CanvasStatus.tsx';
import { DrawingCanvas } from '../canvas/DrawingCanvas.tsx';
import { Dialogs } from '../dialogs/Dialogs.tsx';
import { SourceBar } from '../linked/SourceBar.tsx';
import { current, useDerived } from '../state/current.ts';
import { useView } from '../state/view.ts';
import { Toolbox } from '../tools/Toolbox.tsx';
import { ToolOptions } from '../tools/ToolOptions.tsx';
import { Guard } from '../ui/Guard.tsx';
import { onDemand } from '../ui/on-demand.ts';
import { Banner } from './Banner.tsx';
import { EmptyProject } from './EmptyProject.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { CodePanel, FramesPanel, PalettePanel, PreviewPanel, SpritesPanel } from './panels.tsx';
import { SheetBar } from './SheetBar.tsx';
import './shell.css';
import './layout.css';

const StageWorkspace = onDemand(() => import('../stage/StageWorkspace.tsx'), {
  onFailure: () => useView.setState({ mode: 'draw' }),
});

function DrawingWorkspace({ empty }: { empty: boolean }) {
  return (
    <>
      <Toolbox />
      <Guard className="tool-options">
        <ToolOptions />
      </Guard>
      <div className="easel">
        <Guard>
          <SourceBar />
        </Guard>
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
        <Guard key={String(staged)} className="easel">
          {staged ? <StageWorkspace /> : <DrawingWorkspace empty={empty} />}
        </Guard>
      </main>
      {!staged && <SheetBar />}
      <Notices />
      <Dialogs />
    </div>
  );
}
