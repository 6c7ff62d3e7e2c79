import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Button as AriaButton,
  type ButtonProps as AriaButtonProps,
  Tooltip,
  type TooltipProps,
  TooltipTrigger,
} from 'react-aria-components';

export interface ButtonProps extends Omit<AriaButtonProps, 'children' | 'className'> {
  /** The accessible name and the tooltip, where the text does not say it all. */
  readonly label?: string;
  readonly shortcut?: string;
  /** Why it will not work. It looks disabled, but can still be pointed at and pressed to learn this. */
  readonly refusal?: string;
  readonly icon?: LucideIcon;
  readonly look?: 'quiet' | 'plain' | 'primary';
  readonly tipSide?: TooltipProps['placement'];
  readonly children?: ReactNode;
}

export function Button(props: ButtonProps) {
  const {
    label,
    shortcut,
    refusal,
    icon: Icon,
    look = 'quiet',
    tipSide = 'bottom',
    children,
    ...rest
  } = props;
  const button = (
    <AriaButton
      aria-label={label}
      data-refused={refusal && ''}
      className={`button ${look} ${children ? '' : 'square'}`}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </AriaButton>
  );
  if (!label || (label === children && !shortcut)) return button;
  return (
    <TooltipTrigger delay={500} closeDelay={0}>
      {button}
      <Tooltip placement={tipSide} offset={6}>
        {label}
        {shortcut && <kbd>{shortcut}</kbd>}
        {refusal && <p>{refusal}</p>}
      </Tooltip>
    </TooltipTrigger>
  );
}
