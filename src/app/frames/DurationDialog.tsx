import { useState } from 'react';
import { millisecondsOf } from '../../model/frames.ts';
import { timeSelectedFrames } from '../actions/frames.ts';
import { DialogFrame } from '../dialogs/DialogFrame.tsx';
import { WholeField } from '../dialogs/form-fields.tsx';
import { current, selectedFrames } from '../state/current.ts';
import { LONGEST_MILLISECONDS } from './TimingFields.tsx';

export default function DurationDialog() {
  const [at] = useState(() => current()!);
  const [time, setTime] = useState(
    millisecondsOf(at.sprite.frames[at.frame]!.duration, at.appearance.fps),
  );
  const count = selectedFrames(at).length;
  return (
    <DialogFrame
      title={count > 1 ? `Duration of ${count} frames` : `Duration of frame ${at.frame + 1}`}
      submit={{ label: 'Set', run: () => timeSelectedFrames(at, time) }}
    >
      <WholeField
        autoFocus
        label="Milliseconds"
        max={LONGEST_MILLISECONDS}
        value={time}
        onChange={setTime}
      />
    </DialogFrame>
  );
}
