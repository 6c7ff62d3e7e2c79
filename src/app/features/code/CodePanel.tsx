import { CommandButton } from '../../core/commands/CommandButton.tsx';
import { current, useDerived } from '../../core/state/current.ts';
import { useLayout } from '../../core/state/layout.ts';
import { useView } from '../../core/state/view.ts';
import { Panel } from '../../ui/Panel.tsx';
import { isNarrow, useWindowSize } from '../../ui/screen.ts';
import { shownSource } from './actions.ts';
import { CODE_COMMANDS } from './commands.ts';
import { ExportedCode } from './ExportedCode.tsx';
import { SourceCode } from './SourceCode.tsx';
import './code.css';

/** Exported code is written again after every edit, so it is only there while it can be seen. */
function ExportInSight({ spriteId }: { spriteId: string }) {
  useWindowSize();
  const isOpen = useLayout(({ closed }) => !closed.includes('right'));
  const isSheet = useView(({ sheet }) => sheet === 'code');
  return (isNarrow() ? isSheet : isOpen) && <ExportedCode spriteId={spriteId} />;
}

export default function CodePanel() {
  const spriteId = useDerived(() => current()?.spriteId);
  const path = useDerived(() => shownSource(current())?.path);
  if (!spriteId) return null;
  const actions = (
    <>
      <CommandButton command={CODE_COMMANDS.downloadCode} />
      <CommandButton command={CODE_COMMANDS.copyCode} look="primary">
        Copy code
      </CommandButton>
    </>
  );
  return (
    <Panel name="code" title="Code" actions={actions}>
      {path ? <SourceCode path={path} /> : <ExportInSight spriteId={spriteId} />}
    </Panel>
  );
}
