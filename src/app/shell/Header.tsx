import { Search } from 'lucide-react';
import { CommandButton } from '../commands/CommandButton.tsx';
import type { MenuLayout } from '../commands/CommandMenu.tsx';
import { MenuButton } from '../commands/MenuButton.tsx';
import { EXPORT_MENU } from '../commands/export-commands.ts';
import { IMPORT_MENU } from '../commands/import-commands.ts';
import { FRAME_MENU } from '../commands/frame-commands.ts';
import { PALETTE_MENU } from '../commands/palette-commands.ts';
import { SaveControls } from '../linked/SaveControls.tsx';
import { useView } from '../state/view.ts';
import { Segmented } from '../ui/fields.tsx';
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
    ['stage', 'size'],
    ['mirrorX', 'mirrorY'],
  ],
  Help: [['commandPalette', 'help']],
};

/** A narrow screen has room for three menus, so the last holds all that are left. */
const MORE = Object.values(MENUS).slice(2).flat();

const MODES = [
  ['draw', 'Draw'],
  ['stage', 'Stage'],
] as const;

function ModeSwitch() {
  const mode = useView((view) => view.mode);
  return (
    <Segmented
      label="View"
      value={mode}
      options={MODES}
      onChange={(chosen) => useView.setState({ mode: chosen })}
    />
  );
}

export function Header() {
  return (
    <header className="header">
      <h1>
        <img src="icon.svg" alt="" width={16} height={16} />
        <span>Gridling</span>
      </h1>
      {Object.entries({ ...MENUS, More: MORE }).map(([name, layout]) => (
        <MenuButton key={name} data-menu={name} layout={layout}>
          {name}
        </MenuButton>
      ))}

      <CommandButton id="commandPalette" icon={Search} />
      <span className="spacer" />
      <ModeSwitch />
      <span className="spacer" />
      <SaveControls />
      <CommandButton id="undo" />
      <CommandButton id="redo" />
      <SaveStatus />
    </header>
  );
}
