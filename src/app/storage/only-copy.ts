import { usePreferences } from '../state/preferences.ts';

let askedToPersist = false;

/** Notes that a project has work which is in no file, and asks the browser not to clear it. */
export function noteUnfiled(id: string): void {
  const { unfiled } = usePreferences.getState();
  if (!unfiled.includes(id)) usePreferences.setState({ unfiled: [...unfiled, id] });
  if (askedToPersist || !isSecureContext) return;
  askedToPersist = true;
  void navigator.storage.persist().catch(() => false);
}

export function noteFiled(id: string): void {
  usePreferences.setState(({ unfiled }) => ({ unfiled: unfiled.filter((other) => other !== id) }));
}
