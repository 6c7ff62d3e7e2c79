import { useState } from 'react';
import { usersOf } from '../../model/project.ts';
import { pixelCounts } from '../../model/usage.ts';
import { removeCurrentColour } from '../actions/palette.ts';
import { useCurrent } from '../state/current.ts';
import { useDocument } from '../state/document.ts';
import { Swatch } from '../ui/Swatch.tsx';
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
      <div role="radiogroup" aria-label="Replacement" className="replacements">
        {[undefined, ...palette.entries].map(
          (entry, option) =>
            option !== index && (
              <label key={option}>
                <input
                  type="radio"
                  name="replacement"
                  aria-label={
                    entry ? `${entry.key}, ${entry.colour ?? 'no colour'}` : 'Transparent'
                  }
                  autoFocus={option === 0}
                  checked={option === replacement}
                  onChange={() => setReplacement(option)}
                />
                <Swatch colour={entry?.colour}>{entry?.key}</Swatch>
              </label>
            ),
        )}
      </div>
    </DialogFrame>
  );
}
