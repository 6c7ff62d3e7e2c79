import { useEffect, useState } from 'react';
import type { Exported } from '../../formats/export/exported.ts';
import { runExport } from '../actions/exporting.ts';
import type { ExportRequest } from './request.ts';

interface Outcome {
  readonly request: ExportRequest;
  readonly exported?: Exported;
  /** Why there is nothing to show. */
  readonly problem?: string;
}

/** The last export that ended. It is kept while the next is written, so the preview does not blink. */
export function useOutcome(request: ExportRequest): Outcome | undefined {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    const stale = new AbortController();
    runExport(request, stale.signal).then(
      (exported) => setOutcome({ request, exported }),
      ({ name, message }: Error) => {
        if (stale.signal.aborted) return;
        setOutcome({
          request,
          problem: name === 'AbortError' ? 'The preview was cancelled.' : message,
        });
      },
    );
    return () => stale.abort();
  }, [request]);
  return outcome;
}
