import { useEffect } from 'react';
import { current, useDerived } from '../core/state/current.ts';
import { useView } from '../core/state/view.ts';
import { DrawingCanvas } from '../features/canvas/DrawingCanvas.tsx';
import { Welcome } from '../features/welcome/Welcome.tsx';
import { Guard } from '../ui/Guard.tsx';
import { fetchAhead, onDemand } from '../ui/on-demand.ts';
import { Banner } from './Banner.tsx';
import { Dialogs } from './Dialogs.tsx';
import { EmptyProject } from './EmptyProject.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import {
  CastPalettePanel,
  CodePanel,
  FramesPanel,
  PalettePanel,
  PreviewPanel,
  Separator,
  SourceBar,
  SpritesPanel,
  StatusBar,
  CanvasBar,
  Toolbox,
} from './panels.tsx';
import { Room } from './Room.tsx';
import { SheetBar } from './SheetBar.tsx';
import './shell.css';
import './layout.css';
import './phone.css';
import './arranging.css';
import './notices.css';

const StageWorkspace = onDemand(() => import('../features/stage/StageWorkspace.tsx'), {
  onFailure: () => useView.setState({ mode: 'draw' }),
});

const CastWorkspace = onDemand(() => import('../features/cast/CastWorkspace.tsx'), {
  onFailure: () => useView.setState({ mode: 'draw' }),
});

const LargePreview = onDemand(() => import('../features/preview/LargePreview.tsx'), {
  onFailure: () => useView.setState({ mode: 'draw' }),
});

const FigureWorkspace = onDemand(() => import('../features/figures/FigureWorkspace.tsx'), {
  onFailure: () => useView.setState({ mode: 'draw' }),
});

const Anchors = onDemand(() => import('../features/figures/Anchors.tsx'), {
  onFailure: () => useView.setState({ anchors: false }),
});

function AnchoredCanvas() {
  const anchored = useDerived(() => useView.getState().anchors);
  return (
    <div className="canvas-holder">
      <DrawingCanvas />
      {anchored && <Anchors />}
    </div>
  );
}

function DrawingWorkspace({ empty }: { empty: boolean }) {
  return (
    <>
      <Toolbox />
      <CanvasBar />
      <div className="easel">
        <Welcome />
        <SourceBar />
        {empty ? <EmptyProject /> : <AnchoredCanvas />}
        {!empty && <StatusBar />}
      </div>
      <Separator part="timeline" />
      <FramesPanel />
      <div className="column right">
        <PreviewPanel />
        <Separator part="preview" />
        <CodePanel />
      </div>
    </>
  );
}

export function App() {
  const posing = useView(({ mode }) => mode === 'figure');
  const empty = useDerived(() => !current()) && !posing;
  const staged = useView(({ mode }) => mode === 'stage') && !empty;
  const all = useView(({ mode }) => mode === 'all') && !empty;
  const previewing = useView(({ mode }) => mode === 'preview') && !empty;
  const drawing = !staged && !posing && !all && !previewing;
  const sheet = useView((view) => view.sheet);
  useEffect(fetchAhead, []);
  return (
    <div className="app">
      <Header />
      <Room
        data-sheet={sheet}
        data-staged={staged || undefined}
        data-all={all || undefined}
        data-previewing={previewing || undefined}
        data-figure={posing || undefined}
        data-empty={empty || undefined}
      >
        <div className="column left">
          {all ? <CastPalettePanel /> : <SpritesPanel />}
          <Notices />
          <Banner />
          {!posing && !all && <PalettePanel />}
        </div>
        <Separator part="left" />
        <Guard key={`${staged} ${posing} ${all} ${previewing}`} className="easel">
          {staged && <StageWorkspace />}
          {posing && <FigureWorkspace />}
          {all && <CastWorkspace />}
          {previewing && <LargePreview />}
          {drawing && <DrawingWorkspace empty={empty} />}
        </Guard>
        {!all && !previewing && <Separator part="right" />}
      </Room>
      <SheetBar hasSheets={drawing} />
      <Dialogs />
    </div>
  );
}
