import { MenuTrigger, Popover } from 'react-aria-components';
import { CommandButton } from '../commands/CommandButton.tsx';
import { CommandMenu, type MenuLayout } from '../commands/CommandMenu.tsx';
import { FRAME_MENU } from '../commands/frame-commands.ts';
import { PALETTE_MENU } from '../commands/palette-commands.ts';
import { SaveControls } from '../linked/SaveControls.tsx';
import { Button } from '../ui/Button.tsx';
import { SaveStatus } from './SaveStatus.tsx';

const MENUS: Record<string, MenuLayout> = {
  File: [
    ['newProject', 'projects'],
    ['open', 'openFolder', 'editPasted', 'closeFiles'],
    ['save', 'saveProject', 'changes'],
    ['saveAsIPaint'],
    ['downloadCode', 'downloadFrame'],
  ],
  Edit: [
    ['undo', 'redo'],
    ['copyCode', 'paste'],
    ['flipX', 'flipY', 'flipAllX', 'flipAllY'],
  ],
  Sprite: [
    ['newSprite', 'renameSprite', 'duplicateSprite', 'copyToProject', 'resize', 'deleteSprite'],
  ],
  Animation: FRAME_MENU,
  Palette: PALETTE_MENU,
  View: [
    ['zoomIn', 'zoomOut', 'zoomToFit'],
    ['gridLines', 'cellKeys', 'onionSkin'],
    ['mirrorX', 'mirrorY'],
  ],
  Help: [['help']],
};

export function Header() {
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={16} height={16} />
        <span>Gridling</span>
      </h1>
      {Object.entries(MENUS).map(([name, layout]) => (
        <MenuTrigger key={name}>
          <Button data-menu={name}>{name}</Button>
          <Popover offset={4}>
            <CommandMenu layout={layout} />
          </Popover>
        </MenuTrigger>
      ))}
      <span className="spacer" />
      <SaveControls />
      <CommandButton id="undo" />
      <CommandButton id="redo" />
      <SaveStatus />
    </header>
  );
}
