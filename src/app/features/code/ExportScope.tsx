import { memo, type ReactNode } from 'react';
import { usePreferences } from '../../core/state/preferences.ts';
import { Select } from '../../ui/fields.tsx';

const SCOPES = [
  [false, 'This sprite'],
  [true, 'Whole project'],
] as const;

const ScopeChoice = memo(function ScopeChoice() {
  const wholeProject = usePreferences((preferences) => preferences.wholeProject);
  return (
    <Select
      label="What to export"
      value={wholeProject}
      options={SCOPES}
      onChange={(whole) => usePreferences.setState({ wholeProject: whole })}
    />
  );
});

/** The foot of the code panel: what is exported, and then its size. */
export function ExportScope({ children }: { children: ReactNode }) {
  return (
    <div className="code-bar code-foot">
      <ScopeChoice />
      <span className="hint">{children}</span>
    </div>
  );
}
