import { CommandButton } from '../commands/CommandButton.tsx';
import { downloadText } from '../linked/browser-home.ts';
import { editFilesHere } from '../linked/keeping.ts';
import { current, useDerived } from '../state/current.ts';
import { isEdited, useLinked } from '../linked/store.ts';
import { COMMANDS } from '../commands/table.ts';
import { useDocument } from '../state/document.ts';
import { editHere, useAutosave } from '../storage/autosave.ts';
import { Button } from '../ui/Button.tsx';

const downloadEdited = () =>
  [...useLinked.getState().files.values()].filter(isEdited).forEach(downloadText);

function takeOver(): void {
  if (useDocument.getState().following) editHere();
  void editFilesHere();
}

/** Says why the user's work is not being stored here, and offers the way out. */
export function Banner() {
  const following = useDerived(
    () => (current()?.link ? useLinked : useDocument).getState().following,
  );
  const failure = useAutosave((autosave) => autosave.failure);
  const keepFailure = useLinked((linked) => linked.keepFailure);
  const clashing = useLinked(({ files }) => [...files.values()].find(({ clash }) => clash));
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
  if (following) {
    return (
      <div className="banner">
        Another tab is editing this. This one follows it.
        <Button look="primary" onPress={takeOver}>
          Edit here
        </Button>
      </div>
    );
  }
  if (clashing) {
    return (
      <div className="banner" role="alert">
        {clashing.path} {clashing.clash?.disk === undefined ? 'was deleted' : 'changed'} on disk
        while you had unsaved edits. Nothing is lost.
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
