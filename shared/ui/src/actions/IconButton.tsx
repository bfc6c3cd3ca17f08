import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './Button';

interface IconButtonProps extends Omit<ButtonProps, 'children' | 'fullWidth' | 'disabledReason'> {
  /** What the button does: its tooltip and its name for screen readers. */
  label: string;
  icon: ReactNode;
}

export function IconButton({ label, variant = 'ghost', ...rest }: IconButtonProps): ReactNode {
  return <Button title={label} {...rest} variant={variant} aria-label={label} data-icon-only />;
}
