import { CommandButton } from '../commands/CommandButton.tsx';
import { useDocument } from '../state/document.ts';
import { editHere, useAutosave } from '../storage/autosave.ts';
import { Button } from '../ui/Button.tsx';

/** Says why the user's work is not being stored here, and offers the way out. */
export function Banner() {
  const following = useDocument((document) => document.following);
  const failure = useAutosave((autosave) => autosave.failure);
  if (following) {
    return (
      <div className="banner">
        Another tab is editing this project. This one follows it.
        <Button look="primary" onPress={editHere}>
          Edit here
        </Button>
      </div>
    );
  }
  if (!failure) return null;
  return (
    <div className="banner" role="alert">
      This browser could not store your latest work: {failure.replace(/\.$/, '')}.
      <CommandButton id="save" look="primary">
        Save project file
      </CommandButton>
    </div>
  );
}
