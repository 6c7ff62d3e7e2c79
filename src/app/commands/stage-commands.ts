import { Dices, Download, Sparkles, StepForward } from 'lucide-react';
import { exportStage, newSeed, toggleGlow } from '../actions/stage.ts';
import { stepStage, togglePause } from '../stage/playing.ts';
import { shownScene } from '../stage/scene.ts';
import { useView } from '../state/view.ts';
import { type Command, onSprite } from './command.ts';

const isStaged = () => useView.getState().mode === 'stage';

export const STAGE_COMMANDS = {
  stage: onSprite({
    label: 'Stage',
    keys: ['Shift+S'],
    checked: isStaged,
    run: () => useView.setState({ mode: isStaged() ? 'draw' : 'stage' }),
  }),
  pauseStage: { label: 'Pause or play the stage', run: togglePause },
  stepStage: { label: 'Step the stage', icon: StepForward, run: stepStage },
  newSeed: onSprite({ label: 'New seed', icon: Dices, run: newSeed }),
  glow: onSprite({
    label: 'Glow',
    icon: Sparkles,
    checked: () => shownScene().glow > 0,
    run: toggleGlow,
  }),
  exportStage: onSprite({ label: 'Export page of the stage', icon: Download, run: exportStage }),
} satisfies Record<string, Command>;
