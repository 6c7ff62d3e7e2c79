import { fileOpen } from 'browser-fs-access';
import { FileUp, X } from 'lucide-react';
import { type DragEvent, useCallback, useState } from 'react';
import type { SizeReport } from '../../formats/smallest/types.ts';
import { artsToExport } from '../actions/exporting.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { current, homeOf } from '../state/current.ts';
import { report } from '../state/notices.ts';
import { Button } from '../ui/Button.tsx';
import { NumberField, Segmented } from '../ui/fields.tsx';
import { setBundle, TARGETS, useBudget } from './budget.ts';
import { BudgetBar } from './BudgetBar.tsx';
import { CostTable } from './CostTable.tsx';
import { useSearch } from './search.ts';
import { SpriteCosts } from './SpriteCosts.tsx';
import './size.css';

function takeDrop(event: DragEvent): void {
  const [file] = event.dataTransfer.files;
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  setBundle(file).catch(report);
}

function everyArt() {
  const { spriteId } = current()!;
  return artsToExport(homeOf(spriteId), spriteId, true);
}

export default function SizeDialog() {
  const [arts] = useState(everyArt);
  const [chosen, setChosen] = useState<readonly (typeof arts)[number][]>(arts);
  const { bytes, target, bundle } = useBudget();
  const { result, failure, done } = useSearch<SizeReport>(
    useCallback(
      (tasks, progress) => tasks.sizeReport(chosen, { target, bundle: bundle?.text }, progress),
      [chosen, target, bundle],
    ),
  );
  return (
    <div onDrop={takeDrop}>
      <DialogFrame title="Size" wide>
        <div className="size-settings">
          <Segmented
            label="Optimise for"
            value={target}
            options={TARGETS}
            onChange={(chosenTarget) => useBudget.setState({ target: chosenTarget })}
          />
          <label className="inline-label">
            Budget
            <NumberField
              value={bytes}
              min={1}
              max={1e8}
              onCommit={(typed) => useBudget.setState({ bytes: typed })}
            />
          </label>
          <Button
            look="plain"
            icon={FileUp}
            onPress={() => void fileOpen().then(setBundle).catch(report)}
          >
            {bundle?.name ?? 'Choose or drop your game’s script'}
          </Button>
          {bundle && (
            <Button
              label="Forget the script"
              icon={X}
              preventFocusOnPress
              onPress={() => useBudget.setState({ bundle: undefined })}
            />
          )}
          <span className="spacer" />
          {done !== undefined && <progress aria-label="Measuring" value={done} />}
        </div>
        {failure && <p role="alert">{failure}</p>}
        {result && <BudgetBar report={result} budget={bytes} />}
        <div className="size-results" aria-busy={done !== undefined}>
          <SpriteCosts arts={arts} chosen={chosen} costs={result?.sprites} onChoose={setChosen} />
          {result && <CostTable report={result} />}
        </div>
        <p className="hint">
          Bytes, with data, palettes and decoder. A zip of one index.html adds 118 for its headers.
          The code panel’s Smallest tab has the winning script.
        </p>
      </DialogFrame>
    </div>
  );
}
