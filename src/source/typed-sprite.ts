import { Refusal } from '../model/refusal.ts';
import type { SpriteText } from '../model/text.ts';
import { readSources } from './read.ts';
import { countSyntaxErrors } from './syntax/errors.ts';

/** Reads the text-grid export of one sprite while it is being typed in. */
export function readTypedSprite(code: string): SpriteText {
  const file = { path: 'typed.ts', text: code };
  if (countSyntaxErrors(file) > 0) throw new Refusal('The code is unfinished.');
  const { sprites, problems } = readSources([file])[0]!;
  const [sprite, other] = sprites;
  if (!sprite) throw new Refusal('There is no sprite in the code.');
  if (other) throw new Refusal('The code holds more than one sprite.');
  if (sprite.paletteGuessed) throw new Refusal('The sprite has no palette.');
  const uneven = problems.find(({ kind }) => kind === 'short-row');
  if (uneven) throw new Refusal(`R${uneven.message.slice(1)}.`);
  return sprite.text;
}
