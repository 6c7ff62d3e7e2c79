import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Plan, Question } from '../../formats/import/plan.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { useCurrent } from '../state/current.ts';
import { closeDialog } from '../state/dialog.ts';
import { Segmented } from '../ui/fields.tsx';
import { counted } from '../ui/wording.ts';
import { useAttempt } from '../workers/attempt.ts';
import { runTask } from '../workers/tasks.ts';
import { accept, firstPlan, summarise } from './answers.ts';
import { Original } from './Original.tsx';
import { PlanFields } from './PlanFields.tsx';
import { finishQuestion, type Intent, useQuestions } from './questions.ts';
import { Result } from './Result.tsx';
import './importing.css';

const DESTINATIONS = [
  [true, 'Add to this palette'],
  [false, 'Start a new sprite'],
] as const;

/** Long enough for a held arrow key not to start a worker at each step. */
const PAUSE_MILLISECONDS = 60;

const applyPlan = ({ question, plan }: { question: Question; plan: Plan }, signal: AbortSignal) =>
  runTask(
    'Importing',
    (tasks, progress) => tasks.applyPlan(question.pictures, plan, progress),
    signal,
  );

function ImportForm({ question, intent }: { question: Question; intent?: Intent }) {
  const at = useCurrent();
  const [plan, setPlan] = useState(() => firstPlan(question, intent));
  const [toCurrentPalette, setToCurrentPalette] = useState(at !== undefined);
  const job = useMemo(() => ({ question, plan }), [question, plan]);
  const attempt = useAttempt(job, applyPlan, PAUSE_MILLISECONDS);

  // Import may be pressed before the preview has caught up, and then waits for it.
  const [presses, setPresses] = useState({ count: 0, plan });
  const ready = attempt?.input === job && presses.plan === plan ? attempt.result : undefined;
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
            {attempt?.result && <Result arts={attempt.result.arts} />}
          </div>
          <figcaption className="hint">Result</figcaption>
        </figure>
      </div>
      <p className="import-summary" aria-live="polite">
        {attempt?.result
          ? summarise(attempt.input.plan, attempt.result)
          : (attempt?.problem ?? 'Reading…')}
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
