import { useEffect, useState } from 'react';
import type { Outcome, Plan, Question } from '../../formats/import/plan.ts';
import { runTask } from '../workers/tasks.ts';

/** Long enough for a held arrow key not to start a worker at each step. */
const PAUSE_MILLISECONDS = 60;

interface Attempt {
  readonly plan: Plan;
  readonly outcome?: Outcome;
  readonly refusal?: string;
}

/** What the latest finished plan gave. While `plan` is being worked on, that is an earlier one. */
export function useOutcome({ pictures }: Question, plan: Plan): Attempt | undefined {
  const [attempt, setAttempt] = useState<Attempt>();
  useEffect(() => {
    const stale = new AbortController();
    const fail = ({ name, message }: Error) => {
      if (stale.signal.aborted) return;
      setAttempt({ plan, refusal: name === 'AbortError' ? 'The preview was cancelled.' : message });
    };
    const timer = setTimeout(() => {
      runTask(
        'Importing',
        (tasks, progress) => tasks.applyPlan(pictures, plan, progress),
        stale.signal,
      ).then((outcome) => setAttempt({ plan, outcome }), fail);
    }, PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [pictures, plan]);
  return attempt;
}
