import { useState } from 'react';
import { usersOf } from '../../model/project.ts';
import { pixelCounts } from '../../model/usage.ts';
import { removeCurrentColour } from '../actions/palette.ts';
import { useCurrent } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { SwatchChoice } from '../ui/SwatchChoice.tsx';
import { counted } from '../ui/wording.ts';
import { DialogFrame } from './DialogFrame.tsx';

export default function RemoveColourDialog() {
  const at = useCurrent();
  const project = useDocument((document) => document.project);
  const [replacement, setReplacement] = useState(0);
  if (!at) return null;
  const {
    palette,
    colours: [index],
  } = at;
  const users = usersOf(project, palette.id).filter((sprite) => pixelCounts([sprite])[index]);
  const where = users.length === 1 ? users[0]!.name : counted(users.length, 'sprite');
  return (
    <DialogFrame
      title={`Remove colour ${palette.entries[index - 1]?.key}`}
      submit={{ label: 'Replace and remove', run: () => removeCurrentColour(replacement) }}
    >
      <p>
        It colours {counted(pixelCounts(users)[index]!, 'pixel')} in {where}. What replaces it?
      </p>
      <SwatchChoice
        label="Replacement"
        palette={palette}
        among={[0, ...palette.entries.map((_, place) => place + 1)].filter(
          (other) => other !== index,
        )}
        chosen={replacement}
        onChoose={setReplacement}
      />
    </DialogFrame>
  );
}
