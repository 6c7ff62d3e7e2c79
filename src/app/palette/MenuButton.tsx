import { MenuTrigger, Popover } from 'react-aria-components';
import { CommandMenu, type MenuLayout } from '../commands/CommandMenu.tsx';
import { Button, type ButtonProps } from '../ui/Button.tsx';

interface Props extends Pick<ButtonProps, 'label' | 'icon'> {
  readonly layout: MenuLayout;
}

/** One small button in a panel's head, for commands that are too rare to have their own. */
export function MenuButton({ layout, ...button }: Props) {
  return (
    <MenuTrigger>
      <Button {...button} />
      <Popover placement="bottom end" offset={6}>
        <CommandMenu layout={layout} />
      </Popover>
    </MenuTrigger>
  );
}
