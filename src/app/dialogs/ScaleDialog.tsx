import { useState } from 'react';
import { LIMITS } from '../../model/limits.ts';
import { scale } from '../../paint/transforms.ts';
import { useCurrent } from '../state/current.ts';
import { commit, spriteEdit } from '../state/transaction.ts';
import { Labelled } from '../ui/fields.tsx';
import { DialogFrame } from './DialogFrame.tsx';

export default function ScaleDialog() {
  const { width = 1, height = 1 } = useCurrent()?.sprite ?? {};
  const [factor, setFactor] = useState('2');
  const times = Number(factor);
  const run = () =>
    commit(spriteEdit('scale', (sprite) => scale(sprite, times), { selection: undefined }));
  return (
    <DialogFrame title="Scale" submit={{ label: 'Scale', run }}>
      <Labelled label="Times">
        <input
          type="number"
          autoFocus
          required
          min={2}
          max={LIMITS.side}
          value={factor}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setFactor(target.value)}
        />
      </Labelled>
      <p className="hint">
        {width}×{height} becomes {width * times}×{height * times}.
      </p>
    </DialogFrame>
  );
}
