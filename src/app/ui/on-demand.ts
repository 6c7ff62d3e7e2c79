import { type ComponentType, createElement, useEffect, useState } from 'react';
import { Refusal } from '../../model/refusal.ts';
import { report } from '../state/notices.ts';

export const notLoaded = (): Refusal =>
  new Refusal('Part of Gridling could not be loaded. Check the connection, then reload.');

/**
 * A component whose code is fetched when it is first shown. Unlike React's `lazy`, it appears as soon
 * as it can, and a failed fetch is reported and leaves the rest of the page standing.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  { onFailure, placeholder }: { onFailure?: () => void; placeholder?: ComponentType<Props> } = {},
): ComponentType<Props> {
  let fetched: Awaited<ReturnType<typeof load>> | undefined;
  return function OnDemand(props) {
    const [module, setModule] = useState(fetched);
    useEffect(() => {
      if (module) return;
      load().then(
        (loaded) => setModule((fetched = loaded)),
        () => {
          report(notLoaded());
          onFailure?.();
        },
      );
    }, [module]);
    const shown = module?.default ?? placeholder;
    return shown && createElement(shown, props);
  };
}
