import { Search } from 'lucide-react';
import { MenuTrigger, Popover } from 'react-aria-components';
import { CommandButton } from '../commands/CommandButton.tsx';
import { CommandMenu, type MenuLayout } from '../commands/CommandMenu.tsx';
import { EXPORT_MENU } from '../commands/export-commands.ts';
import { IMPORT_MENU } from '../commands/import-commands.ts';
import { FRAME_MENU } from '../commands/frame-commands.ts';
import { PALETTE_MENU } from '../commands/palette-commands.ts';
import { SaveControls } from '../linked/SaveControls.tsx';
import { Button } from '../ui/Button.tsx';
import { SaveStatus } from './SaveStatus.tsx';

const MENUS: Record<string, MenuLayout> = {
  File: [
    ['newProject', 'projects'],
    [...IMPORT_MENU, 'openFolder', 'editPasted', 'closeFiles'],
    ['save', 'saveProject', 'changes'],
    ['saveAsIPaint'],
    EXPORT_MENU,
  ],
  Edit: [
    ['undo', 'redo'],
    ['cut', 'copy', 'paste', 'clear', 'copyCode'],
    ['selectAll', 'deselect', 'invertSelection'],
    ['flipX', 'flipY', 'rotateRight', 'rotateLeft', 'replaceColour'],
    ['typing'],
  ],
  Sprite: [
    ['newSprite', 'renameSprite', 'duplicateSprite', 'copyToProject', 'deleteSprite'],
    ['resize', 'scale', 'cropToContent', 'cropToSelection'],
    ['flipAllX', 'flipAllY', 'shiftLeft', 'shiftRight', 'shiftUp', 'shiftDown'],
    ['bakeOutline'],
  ],
  Animation: FRAME_MENU,
  Palette: PALETTE_MENU,
  View: [
    ['zoomIn', 'zoomOut', 'zoomToFit'],
    ['gridLines', 'cellKeys', 'onionSkin', 'tiled', 'isometric'],
    ['reference', 'removeReference'],
    ['mirrorX', 'mirrorY'],
  ],
  Help: [['commandPalette', 'help']],
};

function MenuButton({ name, layout }: { name: string; layout: MenuLayout }) {
  return (
    <MenuTrigger>
      <Button data-menu={name}>{name}</Button>
      <Popover offset={4}>
        <CommandMenu layout={layout} />
      </Popover>
    </MenuTrigger>
  );
}

/** A narrow screen has room for three menus, so the last holds all that are left. */
const MORE = Object.values(MENUS).slice(2).flat();

export function Header() {
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={16} height={16} />
        <span>Gridling</span>
      </h1>
      {Object.entries(MENUS).map(([name, layout]) => (
        <MenuButton key={name} name={name} layout={layout} />
      ))}
      <MenuButton name="More" layout={MORE} />
      <CommandButton id="commandPalette" icon={Search} />
      <span className="spacer" />
      <SaveControls />
      <CommandButton id="undo" />
      <CommandButton id="redo" />
      <SaveStatus />
    </header>
  );
}
