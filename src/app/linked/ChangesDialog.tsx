import { useMemo } from 'react';
import { discardEdits, forgetDeleted, restoreDeleted, settleClash } from '../actions/source.ts';
import { CommandButton } from '../commands/CommandButton.tsx';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { Button } from '../ui/Button.tsx';
import { Diff } from './Diff.tsx';
import { merge } from './merge.ts';
import { isEdited, needsSaving, useLinked } from './store.ts';
import type { LinkedFile } from './types.ts';

function Clash({ file, disk }: { file: LinkedFile; disk: string }) {
  const merged = useMemo(() => merge(file.saved, file.text, disk), [file, disk]);
  const choice = (label: string, text: string, look: 'plain' | 'primary' = 'plain') => (
    <Button look={look} preventFocusOnPress onPress={() => settleClash(file.path, text)}>
      {label}
    </Button>
  );
  return (
    <section>
      <div className="change-head">
        <h3 className="truncate">{file.path} changed on disk</h3>
        {merged !== undefined && choice('Keep both', merged, 'primary')}
        {choice('Keep mine', file.text)}
        {choice('Take the disk’s', disk)}
      </div>
      <div className="clash">
        <Diff title="Your edits" before={file.saved} after={file.text} />
        <Diff title="On disk" before={file.saved} after={disk} />
      </div>
    </section>
  );
}

function Edits({ file }: { file: LinkedFile }) {
  const discard = file.clash ? forgetDeleted : discardEdits;
  return (
    <section>
      <div className="change-head">
        <h3 className="truncate">
          {file.path}
          {file.clash && ' was deleted on disk'}
        </h3>
        {file.clash && (
          <Button look="plain" onPress={() => restoreDeleted(file.path)}>
            Keep mine
          </Button>
        )}
        <Button look="plain" preventFocusOnPress onPress={() => discard(file.path)}>
          Discard
        </Button>
      </div>
      <Diff title={`Edits to ${file.path}`} before={file.saved} after={file.text} />
    </section>
  );
}

export default function ChangesDialog() {
  const files = [...useLinked((linked) => linked.files).values()].filter(
    (file) => isEdited(file) || file.clash,
  );
  return (
    <DialogFrame title="Unsaved changes" wide>
      {files.length === 0 && <p className="hint">Every file is as it is on disk.</p>}
      {files.map((file) =>
        file.clash?.disk === undefined ? (
          <Edits key={file.path} file={file} />
        ) : (
          <Clash key={file.path} file={file} disk={file.clash.disk} />
        ),
      )}
      {files.some((file) => needsSaving(file) && !file.clash) && (
        <div className="modal-foot">
          <CommandButton id="save" look="primary">
            Save
          </CommandButton>
        </div>
      )}
    </DialogFrame>
  );
}
