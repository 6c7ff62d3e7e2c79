import { CommandButton } from '../commands/CommandButton.tsx';
import { downloadText } from '../linked/browser-home.ts';
import { isEdited, useLinked } from '../linked/store.ts';
import { COMMANDS } from '../commands/table.ts';
import { useDocument } from '../state/document.ts';
import { editHere, useAutosave } from '../storage/autosave.ts';
import { Button } from '../ui/Button.tsx';

const downloadEdited = () =>
  [...useLinked.getState().files.values()].filter(isEdited).forEach(downloadText);

/** Says why the user's work is not being stored here, and offers the way out. */
export function Banner() {
  const following = useDocument((document) => document.following);
  const failure = useAutosave((autosave) => autosave.failure);
  const keepFailure = useLinked((linked) => linked.keepFailure);
  const clashing = useLinked(({ files }) => [...files.values()].find(({ clash }) => clash)?.path);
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
  if (keepFailure) {
    return (
      <div className="banner" role="alert">
        {keepFailure.replace(/\.$/, '')}, so your latest edits are only in this tab.
        <Button look="primary" onPress={downloadEdited}>
          Download edited files
        </Button>
      </div>
    );
  }
  if (clashing) {
    return (
      <div className="banner" role="alert">
        {clashing} changed on disk while you had unsaved edits. Both versions are kept.
        <Button look="primary" onPress={() => COMMANDS.changes.run()}>
          Choose…
        </Button>
      </div>
    );
  }
  if (!failure) return null;
  return (
    <div className="banner" role="alert">
      This browser could not store your latest work: {failure.replace(/\.$/, '')}.
      <CommandButton id="saveProject" look="primary">
        Save project file
      </CommandButton>
    </div>
  );
}
