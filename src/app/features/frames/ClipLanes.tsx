import type { NamedClip } from '../../../model/types.ts';
import { runCommand } from '../../core/commands/running.ts';
import { chosenClip, useClipChoice } from '../../core/pictures/playback.ts';
import { current } from '../../core/state/current.ts';
import { playClip } from './clip-actions.ts';
import { CLIP_COMMANDS } from './clip-commands.ts';
import { PLAYBACKS } from './playbacks.ts';
import { FRAME_WIDTH } from './sizes.ts';

interface Props {
  readonly spriteId: string;
  readonly clips: readonly NamedClip[];
  readonly lanes: readonly number[];
}

/** Each clip as a band over its frames. A press plays it, and a double press edits it. */
export function ClipLanes({ spriteId, clips, lanes }: Props) {
  const chosen = useClipChoice((choice) => chosenClip({ id: spriteId, clips }, choice));
  return (
    <div role="group" aria-label="Clips" className="clip-lanes">
      {clips.map(({ name, from, to, playback }, place) => {
        const { label, icon: Icon } = PLAYBACKS.find((way) => way.playback === playback)!;
        const description = `${name}, frames ${from + 1} to ${to + 1}, ${label.toLowerCase()}`;
        return (
          <button
            key={place}
            type="button"
            className="clip"
            aria-label={description}
            aria-pressed={place === chosen}
            title={description}
            style={{
              gridRow: lanes[place]! + 1,
              left: from * FRAME_WIDTH,
              width: (to - from + 1) * FRAME_WIDTH,
            }}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => playClip(current()!, place)}
            onDoubleClick={() => void runCommand(CLIP_COMMANDS.editClip)}
          >
            <span className="clip-name">
              <Icon aria-hidden />
              <span className="truncate">{name}</span>
            </span>
          </button>
        );
      })}
    </div>
  );
}
