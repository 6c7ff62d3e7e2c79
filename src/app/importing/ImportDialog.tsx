import { useEffect, useEffectEvent, useState } from 'react';
import type { Question } from '../../formats/import/plan.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { useCurrent } from '../state/current.ts';
import { closeDialog } from '../state/dialog.ts';
import { Segmented } from '../ui/fields.tsx';
import { counted } from '../ui/wording.ts';
import { accept, firstPlan, summarise } from './answers.ts';
import { Original } from './Original.tsx';
import { useOutcome } from './outcome.ts';
import { PlanFields } from './PlanFields.tsx';
import { finishQuestion, type Intent, useQuestions } from './questions.ts';
import { Result } from './Result.tsx';
import './importing.css';

const DESTINATIONS = [
  [true, 'Add to this palette'],
  [false, 'Start a new sprite'],
] as const;

function ImportForm({ question, intent }: { question: Question; intent?: Intent }) {
  const at = useCurrent();
  const [plan, setPlan] = useState(() => firstPlan(question, intent));
  const [toCurrentPalette, setToCurrentPalette] = useState(at !== undefined);
  const attempt = useOutcome(question, plan);

  // Import may be pressed before the preview has caught up, and then waits for it.
  const [presses, setPresses] = useState({ count: 0, plan });
  const ready = attempt?.plan === plan && presses.plan === plan ? attempt.outcome : undefined;
  const finish = useEffectEvent(() => {
    if (ready && accept(plan, ready, toCurrentPalette) && finishQuestion()) closeDialog();
  });
  useEffect(() => {
    if (ready && presses.count > 0) finish();
  }, [ready, presses]);
  const run = () => (setPresses({ count: presses.count + 1, plan }), false);

  const { pictures, isPalette } = question;
  const picture = pictures[0]!;
  const subject = pictures.length > 1 ? counted(pictures.length, 'image') : picture.name;
  return (
    <DialogFrame title={`Import ${subject}`} submit={{ label: 'Import', run }}>
      <div className="comparison import-comparison">
        <figure>
          <div className="checkered">
            <Original picture={picture} plan={plan} />
          </div>
          <figcaption className="hint">
            Original{!isPalette && `, ${picture.width}×${picture.height}`}
          </figcaption>
        </figure>
        <figure>
          <div className="checkered">
            {attempt?.outcome && <Result arts={attempt.outcome.arts} />}
          </div>
          <figcaption className="hint">Result</figcaption>
        </figure>
      </div>
      <p className="import-summary" aria-live="polite">
        {attempt?.outcome
          ? summarise(attempt.plan, attempt.outcome)
          : (attempt?.refusal ?? 'Reading…')}
      </p>
      {[...new Set(pictures.flatMap(({ remarks }) => remarks))].map((remark) => (
        <p key={remark} className="hint">
          {remark}
        </p>
      ))}
      <PlanFields
        question={question}
        plan={plan}
        onChange={(change) => setPlan({ ...plan, ...change })}
      />
      {at && plan.use === 'palette' && (
        <Segmented
          label="Where the colours go"
          value={toCurrentPalette}
          options={DESTINATIONS}
          onChange={setToCurrentPalette}
        />
      )}
    </DialogFrame>
  );
}

export default function ImportDialog() {
  const { questions, intent } = useQuestions();
  const [question] = questions;
  const key = `${questions.length} ${question?.pictures[0]!.name}`;
  return question && <ImportForm key={key} question={question} intent={intent} />;
}
